#include "morphology/edge_filter.h"

#include "morphology/parallel.h"

#include <cmath>

namespace arenite {

namespace {

constexpr Index reach = 2;
using Rows = std::array<const float*, 2 * reach + 1>;

/// The weights are binomial in space, and Tukey's biweight in grey.
void smooth_row(const Rows& rows, Index size, float per_width, float* into) {
    constexpr std::array<float, 2 * reach + 1> nearness{1, 4, 6, 4, 1};
    const auto [far_before, before, own, after, far_after] = rows;
    for (Index x = 0; x < size; ++x) {
        float sum = 0;
        float weights = nearness[reach];
        const auto take = [&](float other, float near) {
            const float step = other - own[x];
            const float left = 1 - step * step * per_width * per_width;
            const float likeness = (left + std::abs(left)) / 2;
            sum += near * likeness * likeness * step;
            weights += near * likeness * likeness;
        };
        take(far_before[x], nearness[0]);
        take(before[x], nearness[1]);
        take(after[x], nearness[3]);
        take(far_after[x], nearness[4]);
        into[x] = own[x] + sum / weights;
    }
}

/// Smooths a plane of rows across them, and along them too if asked. `row_of` gives each.
template <typename T, typename RowOf>
void smooth_plane(Index rows, Index size, bool along, float per_width, const RowOf& row_of) {
    Array3<float> plane({1, rows, size});
    std::vector<float> line(size + 2 * reach);
    for (Index row = 0; row < rows; ++row) {
        float* first = along ? &line[reach] : plane.row(0, row);
        std::transform(row_of(row), row_of(row) + size, first,
                       [](T grey) { return static_cast<float>(grey); });
        if (along) {
            std::fill_n(line.begin(), reach, first[0]);
            std::fill_n(line.end() - reach, reach, first[size - 1]);
            smooth_row({first - 2, first - 1, first, first + 1, first + 2}, size, per_width,
                       plane.row(0, row));
        }
    }
    for (Index row = 0; row < rows; ++row) {
        const auto at = [&](Index step) {
            return plane.row(0, std::clamp<Index>(row + step, 0, rows - 1));
        };
        smooth_row({at(-2), at(-1), at(0), at(1), at(2)}, size, per_width, line.data());
        std::transform(line.begin(), line.begin() + size, row_of(row), [](float grey) {
            // A float cannot hold the highest value of a wide integer.
            return std::is_floating_point_v<T>
                       ? static_cast<T>(grey)
                       : static_cast<T>(std::min(std::nearbyint(grey),
                                                 static_cast<float>(std::numeric_limits<T>::max()) *
                                                     (sizeof(T) > 2 ? 0.9999999F : 1)));
        });
    }
}

} // namespace

double noise_level(const Scan& scan, const Box& within) {
    // Two voxels apart, since a reconstruction's noise is shared by neighbours.
    constexpr Index lag = 2;
    const Shape shape = within.shape();
    struct Sample {
        double slope;
        double bend;
    };
    std::vector<Sample> samples;
    std::visit(
        [&](const auto& greys) {
            const auto grey = [&](Point at) {
                return static_cast<double>(greys[within.begin + nearest_within(at, shape)]);
            };
            for (Index voxel = 0; voxel < count(shape);
                 voxel += count(shape) / 400'000 / 2 * 2 + 1) {
                const Point at = point_at(voxel, shape);
                // The voxels of the slope are none of the bend's, so choosing by it does not choose
                // the noise.
                double slope =
                    std::abs(grey(at + Point{0, 0, lag + 1}) - grey(at - Point{0, 0, lag + 1}));
                for (const Point step : {Point{lag, 0, 0}, Point{0, lag, 0}}) {
                    slope += std::abs(grey(at + step) - grey(at - step)) +
                             std::abs(grey(at + step) - grey(at + Point{0, 0, 1}));
                }
                if (at.x >= lag && at.x + lag < shape.x) {
                    samples.push_back({slope, std::abs(grey(at - Point{0, 0, lag}) - 2 * grey(at) +
                                                       grey(at + Point{0, 0, lag}))});
                }
            }
        },
        scan.samples);
    const auto calmest = samples.begin() + std::ssize(samples) / 20;
    if (calmest == samples.begin()) {
        return 0;
    }
    std::ranges::nth_element(samples, calmest, {}, &Sample::slope);
    // A quarter of normal values lie within 0.3186 standard deviations.
    const auto quartile = samples.begin() + std::ssize(samples) / 80;
    std::ranges::nth_element(samples.begin(), quartile, calmest, {}, &Sample::bend);
    return quartile->bend / 0.3186 / std::sqrt(6.0);
}

void smooth_keeping_edges(Scan& scan, double noise, const Job& job) {
    if (noise <= 0) {
        return;
    }
    const Shape shape = scan.shape();
    const auto per_width = static_cast<float>(1 / (5 * noise));
    std::visit(
        [&]<typename T>(Array3<T>& greys) {
            parallel_each(shape.z, job, [&](Index z) {
                smooth_plane<T>(shape.y, shape.x, true, per_width,
                                [&](Index y) { return greys.row(z, y); });
            });
            // The noise has halved by now.
            parallel_each(shape.y, job, [&](Index y) {
                smooth_plane<T>(shape.z, shape.x, false, 2 * per_width,
                                [&](Index z) { return greys.row(z, y); });
            });
        },
        scan.samples);
}

} // namespace arenite
