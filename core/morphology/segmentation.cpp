#include "morphology/segmentation.h"

#include "morphology/parallel.h"

#include <cmath>
#include <deque>

namespace arenite {

namespace {

constexpr std::uint8_t undecided = 2;

template <typename T, typename Classify>
PoreMask classified(const Array3<T>& greys, const Job& job, const Classify& phase_of) {
    PoreMask phases(greys.shape());
    const Index area = greys.shape().y * greys.shape().x;
    parallel_each(greys.shape().z, job, [&](Index z) {
        std::transform(greys.row(z, 0), greys.row(z, 0) + area, phases.row(z, 0), phase_of);
    });
    return phases;
}

/// Meyer's (1991) flooding, with a queue for each of 256 levels of the gradient.
template <typename T>
void flood(const Array3<T>& greys, double steepest, PoreMask& phases, const Job& job) {
    const Shape shape = greys.shape();
    const Zyx<Index> stride = strides(shape);
    const auto each_neighbour = [&](Index voxel, const auto& visit) {
        const Point at = point_at(voxel, shape);
        for (const Axis axis : all_axes) {
            visit(at[axis] > 0 ? voxel - stride[axis] : voxel,
                  at[axis] + 1 < shape[axis] ? voxel + stride[axis] : voxel);
        }
    };
    const auto level_of = [&](Index voxel) {
        double squares = 0;
        each_neighbour(voxel, [&](Index before, Index after) {
            squares +=
                std::pow(static_cast<double>(greys[after]) - static_cast<double>(greys[before]), 2);
        });
        return static_cast<std::size_t>(std::fmin(255 * std::sqrt(squares) / steepest, 255));
    };
    struct Marker {
        Index voxel;
        std::size_t level;
    };
    const std::vector<Marker> markers = parallel_collect(shape.z, job, [&](Index z) {
        std::vector<Marker> found;
        for (Index voxel = z * stride.z; voxel < (z + 1) * stride.z; ++voxel) {
            if (phases[voxel] == undecided) {
                each_neighbour(voxel, [&](Index before, Index after) {
                    for (const Index sure : {before, after}) {
                        if (phases[sure] != undecided) {
                            found.push_back({sure, level_of(sure)});
                        }
                    }
                });
            }
        }
        std::ranges::sort(found, {}, &Marker::voxel);
        found.erase(std::ranges::unique(found, {}, &Marker::voxel).begin(), found.end());
        return found;
    });
    std::array<std::deque<Index>, 256> queues;
    for (const Marker& marker : markers) {
        queues.at(marker.level).push_back(marker.voxel);
    }
    for (std::size_t level = 0; level < queues.size(); ++level) {
        job.check();
        for (std::deque<Index>& queue = queues.at(level); !queue.empty(); queue.pop_front()) {
            each_neighbour(queue.front(),
                           [&, phase = phases[queue.front()]](Index before, Index after) {
                               for (const Index next : {before, after}) {
                                   if (phases[next] == undecided) {
                                       phases[next] = phase;
                                       queues.at(std::max(level, level_of(next))).push_back(next);
                                   }
                               }
                           });
        }
    }
}

} // namespace

PoreMask segment(const Scan& scan, double threshold, Polarity polarity, const Job& job) {
    const bool dark = polarity == Polarity::dark_pores;
    return std::visit(
        [&](const auto& greys) {
            return classified(greys, job, [=](auto grey) {
                return (static_cast<double>(grey) <= threshold) == dark;
            });
        },
        scan.samples);
}

PoreMask segment_by_watershed(const Scan& scan, double low, double high, Polarity polarity,
                              const Job& job) {
    const std::uint8_t dark = polarity == Polarity::dark_pores ? 1 : 0;
    return std::visit(
        [&](const auto& greys) {
            PoreMask phases = classified(greys, job, [=](auto grey) -> std::uint8_t {
                return static_cast<double>(grey) <= low   ? dark
                       : static_cast<double>(grey) > high ? 1 - dark
                                                          : undecided;
            });
            flood(greys, 4 * (high - low), phases, job);
            // With no marker at all, nothing has been reached.
            std::ranges::replace(phases.values(), undecided, 0);
            return phases;
        },
        scan.samples);
}

} // namespace arenite
