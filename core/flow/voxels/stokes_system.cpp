#include "flow/voxels/stokes_system.h"

#include "flow/network/pore_index.h"
#include "morphology/distance_map.h"
#include "morphology/parallel.h"

#include <cmath>

namespace arenite {

namespace {

constexpr int pressure_lane = 3;

/// The pore space with its first layer repeated before the inlet.
PoreMask with_inlet_layer(const PoreMask& pores, Axis axis, const Job& job) {
    PoreMask nodes(moved(pores.shape(), axis, 1));
    const Shape shape = nodes.shape();
    parallel_each(shape.z, job, [&](Index z) {
        for_each_point(Box{{z, 0, 0}, {z + 1, shape.y, shape.x}}, [&](Point at) {
            nodes[at] = pores[nearest_within(moved(at, axis, -1), pores.shape())];
        });
    });
    return nodes;
}

/// The coefficients at a node. Lanes 0 to 2 are the viscous operator, by finite volumes. The last
/// is a Darcy operator with the local width squared as its permeability, which is how pressure
/// spreads over distances beyond a pore.
class Stencil {
public:
    Stencil(const Rock& nodes, float micro_permeability, Axis flow_axis, const Job& job)
        : nodes_(nodes.labels()), micro_permeability_(micro_permeability),
          micro_wall_(0.5F / (0.5F + std::min(std::sqrt(micro_permeability), 0.5F)) - 0.5F),
          flow_axis_(flow_axis), last_(nodes.shape()[flow_axis] - 1),
          distances_(distance_map(nodes.pores(), flow_axis, job)) {}

    [[nodiscard]] bool has_node(Point at) const {
        return Box{{}, nodes_.shape()}.contains(at) && nodes_[at] != 0;
    }

    /// Adds the link from `at` to its neighbour one `step` along `towards` to `diagonal`, and
    /// returns its weights.
    Lanes link(Point at, Axis towards, Index step, Lanes& diagonal) const {
        const Point other = moved(at, towards, step);
        Lanes weights = Lanes::Zero();
        for (const Axis component : all_axes) {
            const int lane = static_cast<int>(component);
            if (!is_open(at, component) || (towards == flow_axis_ && is_beyond(other, component))) {
                continue; // at the inlet and outlet, velocity has no gradient along the flow
            }
            // The faces on the inlet and outlet have half a control volume.
            const bool half = component == flow_axis_ && towards != flow_axis_ &&
                              (at[flow_axis_] == 0 || at[flow_axis_] == last_);
            const float area = half ? 0.5F : 1.0F;
            weights[lane] = is_open(other, component) ? area : 0;
            // Half of this side of the control volume faces each of two voxels. Where one is
            // solid, the wall is half a voxel away and drags twice as hard as resting fluid.
            const float walls = wall_drag(at, other) +
                                wall_drag(moved(at, component, 1), moved(other, component, 1));
            diagonal[lane] += towards == component ? area : area * (1 + walls);
        }
        if (at[flow_axis_] > 0 && is_fluid(other)) {
            const bool inside = other[flow_axis_] > 0 && other[flow_axis_] <= last_;
            const float permeability =
                inside ? permeability_between(at, other) : 2 * local_permeability(at);
            weights[pressure_lane] = inside ? permeability : 0;
            diagonal[pressure_lane] += permeability;
        }
        return weights;
    }

    /// Brinkman's term at the far faces, whose control volumes lie half in each of two voxels.
    [[nodiscard]] Lanes darcy_drag(Point at) const {
        Lanes drag = Lanes::Zero();
        for (const Axis component : all_axes) {
            for (const Point half : {at, moved(at, component, 1)}) {
                if (micro_permeability_ > 0 && is_open(at, component) && half[flow_axis_] > 0 &&
                    half[flow_axis_] <= last_ && is_microporous(half)) {
                    drag[static_cast<int>(component)] += 0.5F / micro_permeability_;
                }
            }
        }
        return drag;
    }

    /// Also past the outlet.
    [[nodiscard]] bool is_microporous(Point at) const {
        at[flow_axis_] = std::min(at[flow_axis_], last_);
        return nodes_[at] == label_of(Phase::microporous);
    }

private:
    /// The outlet's pores go on past it.
    [[nodiscard]] bool is_fluid(Point at) const {
        at[flow_axis_] = std::min(at[flow_axis_], last_);
        return has_node(at);
    }

    [[nodiscard]] bool is_beyond(Point at, Axis component) const {
        return at[flow_axis_] > last_ || at[flow_axis_] < (component == flow_axis_ ? 0 : 1);
    }

    [[nodiscard]] bool is_open(Point at, Axis component) const {
        return !is_beyond(at, component) && has_node(at) && is_fluid(moved(at, component, 1));
    }

    /// A pore's flow dies away within √k of microporous rock, which is a wall that much further
    /// off.
    [[nodiscard]] float wall_drag(Point own, Point beside) const {
        return !is_fluid(beside) ? 0.5F
               : micro_permeability_ > 0 && is_microporous(beside) && !is_microporous(own)
                   ? micro_wall_
                   : 0;
    }

    [[nodiscard]] float permeability_between(Point a, Point b) const {
        const float first = local_permeability(a);
        const float second = local_permeability(b);
        return nodes_[a] == nodes_[b] ? (first + second) / 2 : 2 / (1 / first + 1 / second);
    }

    [[nodiscard]] float local_permeability(Point at) const {
        if (is_microporous(at)) {
            return micro_permeability_;
        }
        const float to_wall = std::sqrt(static_cast<float>(distances_[at])) - 0.5F;
        return 0.7F * to_wall * to_wall;
    }

    const PoreMask& nodes_;
    float micro_permeability_;
    float micro_wall_;
    Axis flow_axis_;
    Index last_;
    DistanceMap distances_;
};

} // namespace

StokesSystem::StokesSystem(const Array3<std::uint8_t>& phases, double micro_permeability, Axis axis,
                           const Job& job)
    : job_(job), lane_(static_cast<int>(axis)) {
    const Rock nodes(with_inlet_layer(phases, axis, job), 1);
    const PoreIndex index(nodes.open_voxels(), job);
    const Stencil stencil(nodes, static_cast<float>(micro_permeability), axis, job.part(0, 0.1));
    LaneMatrix matrix;
    matrix.columns.reserve(6 * static_cast<std::size_t>(index.size()));
    matrix.weights.reserve(matrix.columns.capacity());
    std::vector<NodePlace> positions;
    neighbours_.reserve(index.size()); // filling a gigabyte at once would hold up a cancel

    const auto add_link = [&](Point at, Axis towards, Index step) {
        const Lanes weights = stencil.link(at, towards, step, matrix.diagonal.back());
        const Point other = moved(at, towards, step);
        if (!stencil.has_node(other)) {
            return index.size();
        }
        matrix.columns.push_back(index(other));
        matrix.weights.push_back(weights);
        return matrix.columns.back();
    };
    for (Index z = 0; z < nodes.shape().z; ++z) {
        job.part(0.1, 0.8).report(z, nodes.shape().z);
        index.for_each_in_slice(z, [&](Point at, int node) {
            matrix.diagonal.emplace_back(stencil.darcy_drag(at));
            neighbours_.emplace_back();
            for (const Axis towards : all_axes) {
                neighbours_[node].before[static_cast<int>(towards)] = add_link(at, towards, -1);
                neighbours_[node].after[static_cast<int>(towards)] = add_link(at, towards, 1);
            }
            matrix.row_starts.push_back(std::ssize(matrix.columns));
            positions.push_back(
                {{static_cast<int>(z), static_cast<int>(at.y), static_cast<int>(at.x)},
                 !stencil.is_microporous(at)});
            if (at[axis] == 0) {
                inlet_nodes_.push_back(node);
            } else if (at[axis] == nodes.shape()[axis] - 1) {
                outlet_nodes_.push_back(node);
            }
        });
    }
    multigrid_ = std::make_unique<Multigrid>(std::move(matrix), std::move(positions), job);
}

StokesField StokesSystem::zero_field() const {
    job_.check();
    return {nodes() + 1, StokesValue::Zero()};
}

StokesField StokesSystem::forcing() const {
    StokesField field = zero_field();
    for (const int node : inlet_nodes_) {
        field[node][lane_] = 1;
    }
    return field;
}

void StokesSystem::apply(const StokesField& field, StokesField& result) const {
    const LaneMatrix& matrix = multigrid_->matrix();
    for_each_node([&](std::size_t node) {
        const StokesValue& here = field[node];
        StokesValue value = matrix.row_times(node, field);
        value[pressure_lane] = 0;
        for (int lane = 0; lane < pressure_lane; ++lane) {
            value[lane] +=
                field[neighbours_[node].after[lane]][pressure_lane] - here[pressure_lane];
            value[pressure_lane] += field[neighbours_[node].before[lane]][lane] - here[lane];
        }
        result[node] = (matrix.diagonal[node] > 0).select(value, 0);
    });
}

void StokesSystem::precondition(const StokesField& residual, StokesField& result) {
    std::vector<Lanes>& side = multigrid_->right_side();
    for_each_node([&](std::size_t node) { side[node] = residual[node].cast<float>(); });
    const std::vector<Lanes>& solution = multigrid_->solve();
    // Within a pore, pressure answers a source of mass locally (Cahouet and Chabard 1988).
    for_each_node([&](std::size_t node) {
        result[node] = solution[node].cast<double>() + StokesValue(0, 0, 0, 1) * residual[node];
    });
}

double StokesSystem::inflow(const StokesField& field) const {
    double total = 0;
    for (const int node : inlet_nodes_) {
        total += field[node][lane_];
    }
    return total;
}

double StokesSystem::outflow(const StokesField& field) const {
    double total = 0;
    for (const int node : outlet_nodes_) {
        total += field[node][lane_];
    }
    return total;
}

} // namespace arenite
