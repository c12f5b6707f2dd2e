#include "morphology/filters.h"

#include "base/limits.h"
#include "morphology/parallel.h"

#include <cmath>

namespace arenite {

namespace {

/// Sorts 27 rows against each other until the middle one is in place. Whole rows vectorise.
template <typename T>
void median_of_row(const Array3<T>& values, Index z, Index y, Array3<T>& around, T* into) {
    constexpr Index neighbours = 27;
    const Index width = values.shape().x;
    for (Index neighbour = 0; neighbour < neighbours; ++neighbour) {
        const Point step = point_at(neighbour, {3, 3, 3}) - Point{1, 1, 1};
        const Point from = nearest_within(Point{z, y, 0} + step, values.shape());
        const T* row = values.row(from.z, from.y);
        T* copy = around.row(0, neighbour);
        copy[0] = row[0];
        copy[width - 1] = row[width - 1];
        std::copy_n(row + (step.x > 0 ? 1 : 0), width - std::abs(step.x),
                    copy + (step.x < 0 ? 1 : 0));
    }
    for (Index place = 0; place <= neighbours / 2; ++place) {
        T* low = around.row(0, place);
        for (Index other = place + 1; other < neighbours; ++other) {
            T* high = around.row(0, other);
            for (Index x = 0; x < width; ++x) {
                const T first = low[x];
                const T second = high[x];
                low[x] = std::min(first, second);
                high[x] = std::max(first, second);
            }
        }
    }
    std::copy_n(around.row(0, neighbours / 2), width, into);
}

} // namespace

void denoise(Scan& scan, const Job& job) {
    const Shape shape = scan.shape();
    Scan result = allocate_scan(scan.type(), shape, {});
    std::visit(
        [&]<typename T>(const Array3<T>& values) {
            auto& medians = std::get<Array3<T>>(result.samples);
            parallel_each(shape.z, job, [&](Index z) {
                Array3<T> around({1, 27, shape.x});
                for (Index y = 0; y < shape.y; ++y) {
                    median_of_row(values, z, y, around, medians.row(z, y));
                }
            });
        },
        scan.samples);
    scan.samples = std::move(result.samples);
}

void resample_to_cubes(Scan& scan, const Job& job) {
    const Zyx<double> spacing = scan.spacing_m.value_or(Zyx<double>());
    const double side = std::min({spacing.z, spacing.y, spacing.x});
    Shape shape;
    Zyx<std::vector<Index>> sources;
    for (const Axis axis : all_axes) {
        require_voxel_size(spacing[axis]);
        shape[axis] = std::llround(static_cast<double>(scan.shape()[axis]) * spacing[axis] / side);
    }
    require_within_limits(shape, "the resampled scan");
    for (const Axis axis : all_axes) {
        for (Index at = 0; at < shape[axis]; ++at) {
            const auto source =
                static_cast<Index>((static_cast<double>(at) + 0.5) * side / spacing[axis]);
            sources[axis].push_back(std::min(source, scan.shape()[axis] - 1));
        }
    }
    Scan result = allocate_scan(scan.type(), shape, {});
    std::visit(
        [&]<typename T>(const Array3<T>& values) {
            auto& cubes = std::get<Array3<T>>(result.samples);
            parallel_each(shape.z, job, [&](Index z) {
                for_each_point(Box{{z, 0, 0}, {z + 1, shape.y, shape.x}}, [&](Point at) {
                    cubes[at] = values[Point{sources.z[z], sources.y[at.y], sources.x[at.x]}];
                });
            });
        },
        scan.samples);
    scan.samples = std::move(result.samples);
    scan.spacing_m = {side, side, side};
}

} // namespace arenite
