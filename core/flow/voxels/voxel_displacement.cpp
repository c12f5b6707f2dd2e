#include "flow/voxels/voxel_displacement.h"

#include "flow/network/thickness.h"
#include "morphology/simple_point.h"

#include <cmath>
#include <numeric>
#include <queue>
#include <tbb/parallel_sort.h>

namespace arenite {

/// Takes the centres from the gas by rising radius, as if gas could always leave. One whose loss
/// would cut the gas, or open a hole in it, must wait for snap-off.
class VoxelDisplacement::Retreat {
public:
    /// With a `front`, water stands at the inlet. Otherwise the gas goes on past both ends.
    Retreat(const VoxelDisplacement& rock, int drained, double snap_off_ratio, bool front)
        : radii(rock.nodes()), rock_(rock), snap_off_ratio_(static_cast<float>(snap_off_ratio)),
          front_(front), status_(rock.index_.shape(), Status::water) {
        for (int node = 0; node < rock.nodes(); ++node) {
            if (rock.drained_[node] >= drained) {
                status_[rock.point_of(node)] = Status::gas;
            }
        }
    }

    /// Stops short and returns false at the first snap-off, unless that is allowed.
    bool run(bool may_snap_off, const Job& job) {
        auto next = rock_.order_.rbegin();
        float radius = 0;
        while (next != rock_.order_.rend() || !waiting_.empty()) {
            job.check();
            Turn turn{};
            if (waiting_.empty() ||
                (next != rock_.order_.rend() && rock_.radii_[*next] < waiting_.top().radius)) {
                turn = {rock_.radii_[*next], *next, false};
                ++next;
            } else {
                turn = waiting_.top();
                waiting_.pop();
            }
            const Point at = rock_.point_of(turn.node);
            if (status_[at] == Status::water) {
                continue;
            }
            if (turn.snaps_off && !may_snap_off) {
                return false;
            }
            if (!turn.snaps_off && !is_simple(at)) {
                status_[at] = Status::holding;
                waiting_.push({snap_off_ratio_ * rock_.radii_[turn.node], turn.node, true});
                continue;
            }
            radii[turn.node] = radius = std::max(radius, turn.radius);
            order.push_back(turn.node);
            flood(at);
        }
        return true;
    }

    std::vector<int> order;
    /// For each centre, that of the terminal menisci when it was lost.
    std::vector<float> radii;

private:
    enum class Status : std::uint8_t { water, gas, holding };

    struct Turn {
        float radius;
        int node;
        bool snaps_off;

        auto operator<=>(const Turn&) const = default;
    };

    [[nodiscard]] bool is_simple(Point at) const {
        const Axis axis = rock_.axis_;
        const Box all{{}, status_.shape()};
        std::uint32_t neighbours = 0;
        std::uint32_t bit = 1;
        for_each_point(Box{at - Point{1, 1, 1}, at + Point{2, 2, 2}}, [&](Point other) {
            other[axis] = std::clamp<Index>(other[axis], front_ ? -1 : 0, all.end[axis] - 1);
            neighbours |= all.contains(other) && status_[other] != Status::water ? bit : 0;
            bit <<= 1U;
        });
        return is_simple_point(neighbours);
    }

    void flood(Point at) {
        status_[at] = Status::water;
        for_each_point(grown({at, at + Point{1, 1, 1}}, 1, status_.shape()), [&](Point other) {
            if (status_[other] == Status::holding) {
                status_[other] = Status::gas;
                const int node = rock_.index_(other);
                waiting_.push({rock_.radii_[node], node, false});
            }
        });
    }

    const VoxelDisplacement& rock_;
    float snap_off_ratio_;
    bool front_;
    Array3<Status> status_;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> waiting_;
};

VoxelDisplacement::VoxelDisplacement(const PoreMask& pores, Axis axis, Flood flood, const Job& job)
    : axis_(axis), flood_(flood), index_(pores, job),
      distances_(distance_map(pores, axis, job.part(0, 0.2))),
      ascent_(distances_, index_, job.part(0.2, 0.4)), balls_(distances_, job), drained_(nodes()) {
    order_by_radius(job);
    int rank = nodes();
    std::size_t last_place = order_.size();
    percolate(*this, order_, flood == Flood::in_bulk ? WayOut::by_both_ends : WayOut::by_inlet,
              [&](int node, std::size_t place, bool) {
                  job.check();
                  if (std::exchange(last_place, place) != place) {
                      rests_.push_back(
                          {0, inscribed_radius(std::sqrt(distances_[point_of(node)]))});
                  }
                  rests_.back().rank = drained_[node] = rank--;
              });
}

/// The distance map has few values at the width of a throat, and whole pore systems would drain at
/// each. Of equally wide centres, those with wider neighbours go first.
void VoxelDisplacement::order_by_radius(const Job& job) {
    for (Index z = 0; z < index_.shape().z; ++z) {
        index_.for_each_in_slice(z, [&](Point at, int) {
            points_.push_back(
                {static_cast<int>(z), static_cast<int>(at.y), static_cast<int>(at.x)});
        });
    }
    std::vector<std::array<int, 3>> keys(nodes());
    for (int node = 0; node < nodes(); ++node) {
        job.check();
        keys[node] = {distances_[point_of(node)], 0, node};
        for_each_neighbour(node, [&](int next) { keys[node][1] += distances_[point_of(next)]; });
    }
    tbb::parallel_sort(keys, std::greater());
    radii_.resize(nodes());
    for (auto begin = keys.begin(); begin != keys.end();) {
        const int squared = (*begin)[0];
        const auto end =
            std::find_if(begin, keys.end(), [&](const auto& key) { return key[0] != squared; });
        for (const auto equal = static_cast<double>(end - begin); begin != end; ++begin) {
            const double spread = static_cast<double>(end - begin) / equal - 0.5;
            order_.push_back((*begin)[2]);
            radii_[order_.back()] =
                static_cast<float>(inscribed_radius(std::sqrt(squared + spread)));
        }
    }
}

Faces VoxelDisplacement::faces(int node) const {
    const Index along = points_[node][axis_];
    return (along == 0 ? inlet_end : 0) | (along == index_.shape()[axis_] - 1 ? outlet_end : 0);
}

double VoxelDisplacement::crossing_radius() const {
    int widest = 0;
    percolate(*this, order_, WayOut::by_both_ends, [&](int node, std::size_t, bool first) {
        widest = std::max(widest, first ? distances_[point_of(node)] : 0);
    });
    return inscribed_radius(std::sqrt(widest));
}

GasRanks VoxelDisplacement::drain(const Job& job) const {
    return balls_.paint([&](Point centre) { return drained_[index_(centre)]; }, job);
}

GasRanks VoxelDisplacement::imbibe(int drained, double snap_off_ratio, const Job& job) const {
    // Where nothing snaps off, as in straight tubes, water can only come as a front from outside.
    auto retreat = std::make_unique<Retreat>(*this, drained, snap_off_ratio, true);
    WayOut way_out = WayOut::by_either_end;
    if (!retreat->run(flood_ == Flood::from_inlet, job)) {
        retreat = std::make_unique<Retreat>(*this, drained, snap_off_ratio, false);
        retreat->run(true, job);
        way_out = WayOut::by_both_ends;
    }

    // Played backwards, a centre is trapped if it has no way out when its own turn comes.
    constexpr float for_ever = std::numeric_limits<float>::infinity();
    std::vector<int>& order = retreat->order;
    std::ranges::reverse(order);
    std::vector<float> lost_at(nodes());
    std::vector<float> trapped_at(nodes());
    for (const int node : order) {
        lost_at[node] = for_ever;
    }
    percolate(*this, order, way_out, [&](int node, std::size_t place, bool) {
        (order[place] == node ? lost_at : trapped_at)[node] = retreat->radii[order[place]];
    });

    // The balls on a pore's slopes stay with its centre until the corners have swollen past them.
    std::vector<int> ranks(nodes());
    for (const int node : order_) {
        job.check();
        if (drained_[node] < drained) {
            continue;
        }
        if (const int above = index_(ascent_.uphill(point_of(node)));
            lost_at[above] > lost_at[node]) {
            lost_at[node] = lost_at[above];
            trapped_at[node] = trapped_at[above];
        }
        // A pore fills in one jump, and within that from its walls inwards.
        const double filled = lost_at[node] + 1e-3 * radii_[node];
        const double swollen = snap_off_ratio * radii_[node];
        ranks[node] = lost_at[node] == for_ever && swollen >= trapped_at[node]
                          ? trapped_rank
                          : static_cast<int>(std::min(swollen, filled) * ranks_per_voxel);
    }
    return balls_.paint([&](Point centre) { return ranks[index_(centre)]; }, job);
}

} // namespace arenite
