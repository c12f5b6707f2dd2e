#pragma once

#include "base/job.h"
#include "base/rock.h"

namespace arenite {

/// The density of pore walls on the planes at multiples of `period`, over that on all other
/// planes. It is 1 for rock with no seams, and where there is no such plane or no wall.
double seam_score(const PoreMask& pores, Index period);

/// For each of up to 24 patches of 32³ voxels of `pores`, the best overlap (intersection over
/// union) with any patch of `source`, in any of the 16 flips and rotations that training uses.
/// Patches are compared in bins of 4³ voxels. A copy scores about 0.8 or more.
std::vector<double> closest_matches(const PoreMask& pores, const PoreMask& source,
                                    const Job& job = {});

} // namespace arenite
