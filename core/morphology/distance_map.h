#pragma once

#include "base/job.h"
#include "base/rock.h"

namespace arenite {

/// The squared distance from each voxel's centre to that of the nearest solid voxel.
using DistanceMap = Array3<std::uint16_t>;

/// Distances from here up, 181 voxels, are all given as this.
inline constexpr std::uint16_t max_distance_squared = 32767;

/// Exact. The sample lies in a solid sleeve that is open at the two faces across `open_axis`.
DistanceMap distance_map(const PoreMask& pores, Axis open_axis, const Job& job = {});

} // namespace arenite
