#pragma once

#include "base/job.h"
#include "base/rock.h"

namespace arenite {

/// The area of pore wall in a unit of bulk volume, in 1/voxel. It is twice the rate at which lines
/// cross the wall (Crofton's formula), over the lattice's 13 directions, so it measures the smooth
/// surface and not the voxels' staircase. The volume's own faces do not count.
double specific_surface(const PoreMask& pores, const Job& job = {});

/// Clusters − loops + cavities of the 6-connected pore space, with solid all around the volume.
Index euler_number(const PoreMask& pores, const Job& job = {});

} // namespace arenite
