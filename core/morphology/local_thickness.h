#pragma once

#include "base/job.h"
#include "base/rock.h"

namespace arenite {

/// For each voxel of a phase, the squared distance from the centre to the wall of the widest ball
/// that fits in the phase and holds the voxel (Hildebrand and Rüegsegger 1997). Others have 0.
/// Throws InputError if there is too little memory.
Array3<int> local_thickness(const PoreMask& phase, const Job& job = {});

} // namespace arenite
