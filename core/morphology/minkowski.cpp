#include "morphology/minkowski.h"

#include "base/lattice.h"
#include "morphology/parallel.h"

#include <cmath>
#include <optional>

namespace arenite {

namespace {

/// The share of voxel pairs `step` apart that differ, or nothing if no pair fits.
std::optional<double> crossing_share(const PoreMask& pores, Point step, const Job& job) {
    const Index pairs = count(pair_starts(pores.shape(), step).shape());
    if (pairs == 0) {
        return std::nullopt;
    }
    const Index crossings = parallel_sum(
        pores.shape().z, job, [&](Index z) { return crossings_of_slice(pores, step, z); });
    return static_cast<double>(crossings) / static_cast<double>(pairs);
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
    return parallel_sum(pores.shape().z, job, [&](Index z) { return euler_of_slice(pores, z); });
}

} // namespace arenite
