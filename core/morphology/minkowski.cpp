#include "morphology/minkowski.h"

#include "morphology/parallel.h"

#include <cmath>
#include <optional>

namespace arenite {

namespace {

/// The share of voxel pairs `step` apart that differ, or nothing if no pair fits.
std::optional<double> crossing_share(const PoreMask& pores, Point step, const Job& job) {
    const Shape shape = pores.shape();
    const Box pairs = grown(Box{{}, shape} - step, 0, shape);
    const Shape size = pairs.shape();
    if (count(size) == 0) {
        return std::nullopt;
    }
    const Index crossings = parallel_sum(size.z, job, [&](Index z) {
        Index total = 0;
        for (Index y = 0; y < size.y; ++y) {
            const std::uint8_t* from = &pores[pairs.begin + Point{z, y, 0}];
            const std::uint8_t* to = &pores[pairs.begin + Point{z, y, 0} + step];
            int in_row = 0;
            for (Index x = 0; x < size.x; ++x) {
                in_row += from[x] ^ to[x];
            }
            total += in_row;
        }
        return total;
    });
    return static_cast<double>(crossings) / static_cast<double>(count(size));
}

} // namespace

double specific_surface(const PoreMask& pores, const Job& job) {
    // The share of the sphere that is nearest to an axis, a face diagonal and a body diagonal.
    constexpr std::array sphere_share{0.09155578, 0.07396126, 0.07039128};
    double rate = 0;
    double weight = 0;
    for_each_point(Box{{0, -1, -1}, {2, 2, 2}}, [&](Point step) {
        if (offset_of(step, {3, 3, 3}) <= 0) { // one of each opposite pair
            return;
        }
        const Index length_squared = step.z * step.z + step.y * step.y + step.x * step.x;
        if (const auto share = crossing_share(pores, step, job)) {
            rate += sphere_share[length_squared - 1] * *share / std::sqrt(length_squared);
            weight += sphere_share[length_squared - 1];
        }
    });
    return weight > 0 ? 2 * rate / weight : 0;
}

Index euler_number(const PoreMask& pores, const Job& job) {
    // Vertices − edges + squares − cubes of the lattice whose vertices are the pore voxels.
    const Shape shape = pores.shape();
    const std::vector<std::uint8_t> solid(shape.x);
    const auto row = [&](Index z, Index y) {
        return z < shape.z && y < shape.y ? pores.row(z, y) : solid.data();
    };
    const auto in_plane = [](int a, int b, int c, int d) {
        return a - (a & b) - (a & c) + (a & b & c & d);
    };
    return parallel_sum(shape.z, job, [&](Index z) {
        Index total = 0;
        for (Index y = 0; y < shape.y; ++y) {
            const std::uint8_t* a = row(z, y);
            const std::uint8_t* b = row(z, y + 1);
            const std::uint8_t* c = row(z + 1, y);
            const std::uint8_t* d = row(z + 1, y + 1);
            int in_row = in_plane(a[0], b[0], c[0], d[0]);
            for (Index x = 1; x < shape.x; ++x) {
                in_row +=
                    in_plane(a[x], b[x], c[x], d[x]) -
                    in_plane(a[x] & a[x - 1], b[x] & b[x - 1], c[x] & c[x - 1], d[x] & d[x - 1]);
            }
            total += in_row;
        }
        return total;
    });
}

} // namespace arenite
