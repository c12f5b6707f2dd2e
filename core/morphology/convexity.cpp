#include "morphology/convexity.h"

#include "base/well_log.h"

#include <Eigen/Dense>
#include <cmath>

namespace arenite {

namespace {

constexpr double deviation = 2;
constexpr Index reach = 7;

/// The wall lies halfway from `voxel` to the next along `axis`.
bool is_convex(const PoreMask& pores, Point voxel, Axis axis) {
    Box around{voxel - Point{reach, reach, reach}, voxel + Point{reach + 1, reach + 1, reach + 1}};
    ++around.begin[axis];
    Zyx<std::array<double, 2 * reach + 1>> offsets{};
    Zyx<std::array<double, 2 * reach + 1>> weights{};
    for (const Axis each : all_axes) {
        for (Index tap = 0; tap < around.shape()[each]; ++tap) {
            offsets[each].at(tap) = static_cast<double>(tap - reach) + (each == axis ? 0.5 : 0);
            weights[each].at(tap) = std::exp(-std::pow(offsets[each].at(tap) / deviation, 2) / 2);
        }
    }
    // The derivatives of the smoothed pore space, but for a common factor.
    Eigen::Vector3d slope = Eigen::Vector3d::Zero();
    Eigen::Matrix3d bend = Eigen::Matrix3d::Zero();
    for_each_point(around.shape(), [&](Point at) {
        const double weight =
            weights.z[at.z] * weights.y[at.y] * weights.x[at.x] * (pores[around.begin + at] - 0.5);
        const Eigen::Vector3d offset(offsets.z[at.z], offsets.y[at.y], offsets.x[at.x]);
        slope += weight * offset;
        bend += weight *
                (offset * offset.transpose() - deviation * deviation * Eigen::Matrix3d::Identity());
    });
    if (slope.norm() == 0) {
        return false;
    }
    const Eigen::Vector3d first = slope.unitOrthogonal();
    const Eigen::Vector3d second = slope.normalized().cross(first);
    const double along_first = first.dot(bend * first);
    return along_first > 0 &&
           along_first * second.dot(bend * second) > std::pow(first.dot(bend * second), 2);
}

} // namespace

double grain_convexity(const PoreMask& pores) {
    // Every so many faces are tried, which gives a standard error of about 0.003.
    const Index every = pores.size() / 200'000 / 2 * 2 + 1;
    const Box inner{{reach, reach, reach}, pores.shape() - Point{reach, reach, reach}};
    Index walls = 0;
    double tried = 0;
    double convex = 0;
    for_each_point(inner, [&](Point at) {
        for (const Axis axis : all_axes) {
            Point next = at;
            ++next[axis];
            if (pores[at] != pores[next] && walls++ % every == 0) {
                ++tried;
                convex += is_convex(pores, at, axis) ? 1 : 0;
            }
        }
    });
    return tried > 0 ? convex / tried : gap;
}

} // namespace arenite
