#pragma once

#include "base/scan.h"

namespace arenite {

/// The grey value that best separates two classes (Otsu 1979). Throws InputError if the scan has
/// one value, or one that is not finite.
double otsu_threshold(const Scan& scan);

/// Pore absorbs fewer X-rays than grain, so it is the voxels at or below the threshold.
PoreMask segment(const Scan& scan, double threshold);

} // namespace arenite
