#pragma once

#include "base/rock.h"

namespace arenite {

/// The share of the pore walls at which the grain bulges in every direction: both principal
/// curvatures are positive, once a Gaussian of 2 voxels has smoothed the steps away. It is 1 for
/// balls that do not touch, and 0 for round pores. It is a gap if there is no wall.
double grain_convexity(const PoreMask& pores);

} // namespace arenite
