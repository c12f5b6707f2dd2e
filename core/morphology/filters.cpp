#include "morphology/filters.h"

#include "base/limits.h"
#include "morphology/parallel.h"

#include <cmath>

namespace arenite {

namespace {

/// The voxels around one along z and y.
constexpr Index column_voxels = 9;

/// Sorts the column at each x of a row, so that row i of `sorted` holds each one's i-th smallest.
/// Row 0 stays below them all. The columns at the two ends are repeated. Whole rows vectorise.
template <typename T>
void sort_columns(const Array3<T>& values, Index z, Index y, Array3<T>& sorted) {
    const Index width = values.shape().x;
    for (Index place = 0; place < column_voxels; ++place) {
        const Point from =
            nearest_within(Point{z - 1 + place / 3, y - 1 + place % 3, 0}, values.shape());
        const T* row = values.row(from.z, from.y);
        T* high = sorted.row(0, place + 1);
        high[0] = row[0];
        std::copy_n(row, width, high + 1);
        high[width + 1] = row[width - 1];
        for (Index lower = 1; lower <= place; ++lower) {
            T* low = sorted.row(0, lower);
            for (Index x = 0; x < width + 2; ++x) {
                const T first = low[x];
                const T second = high[x];
                low[x] = std::min(first, second);
                high[x] = std::max(first, second);
            }
        }
    }
}

/// The 14 smallest of 27 voxels are the few smallest of each of three columns. So the median is
/// the least that the largest of such a choice can be.
template <typename T>
void medians_of_columns(const T* __restrict sorted, Index width, T* __restrict into) {
    constexpr Index rank = 14;
    const Index stride = width + 2;
    for (Index x = 0; x < width; ++x) {
        T median = std::numeric_limits<T>::max();
#pragma GCC unroll 10
        for (Index left = 0; left <= column_voxels; ++left) {
#pragma GCC unroll 10
            for (Index middle = 0; middle <= column_voxels; ++middle) {
                if (const Index right = rank - left - middle;
                    right >= 0 && right <= column_voxels) {
                    const T of_two =
                        std::max(sorted[left * stride + x], sorted[middle * stride + x + 1]);
                    const T of_three = std::max(of_two, sorted[right * stride + x + 2]);
                    median = std::min(median, of_three);
                }
            }
        }
        into[x] = median;
    }
}

} // namespace

void denoise(Scan& scan, const Job& job) {
    const Shape shape = scan.shape();
    Scan result = allocate_scan(scan.type(), shape, {});
    std::visit(
        [&]<typename T>(const Array3<T>& values) {
            auto& medians = std::get<Array3<T>>(result.samples);
            parallel_each(shape.z, job, [&](Index z) {
                Array3<T> sorted({1, column_voxels + 1, shape.x + 2},
                                 std::numeric_limits<T>::lowest());
                for (Index y = 0; y < shape.y; ++y) {
                    sort_columns(values, z, y, sorted);
                    medians_of_columns(sorted.row(0, 0), shape.x, medians.row(z, y));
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
