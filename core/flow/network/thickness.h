#pragma once

#include <vector>

namespace arenite {

// A voxel's local thickness is the radius of the widest ball that fits in the pores and holds it.
// A meniscus of some radius leaves to the water just the voxels that are thinner than that.

/// The distance map runs to the centre of a solid voxel, half a voxel past the wall. But its
/// samples miss the middle of a section, by a quarter of a voxel on average.
constexpr double inscribed_radius(double distance) {
    return distance - 0.25;
}

/// Classes are one step of the distance map wide, or 10% in radius if that is more.
int class_of_ball(int distance_squared);
/// That of the class's narrowest ball, in voxels.
double radius_of_class(int thickness_class);
/// The inverse, which is fractional between two classes, and 0 below the first.
double class_of_radius(double radius);

/// The number of voxels in each class, up to the widest that has any.
using ThicknessCounts = std::vector<float>;

inline void count_voxel(ThicknessCounts& counts, std::size_t thickness_class) {
    if (thickness_class >= counts.size()) {
        counts.resize(thickness_class + 1);
    }
    ++counts[thickness_class];
}

} // namespace arenite
