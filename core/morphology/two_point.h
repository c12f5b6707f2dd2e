#pragma once

#include "base/curves.h"
#include "base/job.h"
#include "base/rock.h"

namespace arenite {

inline constexpr Index default_max_lag = 64;

/// S2 as the share of voxel pairs, both inside the volume, that are both pore. The curves along
/// the axes are exact, and end where the volume does. The radial curve pools the offsets whose
/// length rounds to the lag, and ends where the shortest side does. In a large volume it takes 48
/// evenly spread directions for each lag past 5.
TwoPointCurves two_point_probability(const PoreMask& pores, Index max_lag = default_max_lag,
                                     const Job& job = {});

} // namespace arenite
