#pragma once

#include "base/job.h"
#include "base/scan.h"

namespace arenite {

/// Replaces each sample by the median of the 3³ around it, which removes noise and keeps edges.
/// Past a face, the last sample repeats. Throws InputError if there is too little memory.
void denoise(Scan& scan, const Job& job = {});

/// Makes the voxels cubes of their shortest side. Each takes the value at its centre, so labels
/// stay labels. The spacing must be stated. Throws InputError if there is too little memory.
void resample_to_cubes(Scan& scan, const Job& job = {});

} // namespace arenite
