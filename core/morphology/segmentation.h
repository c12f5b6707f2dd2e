#pragma once

#include "base/job.h"
#include "morphology/thresholds.h"

namespace arenite {

PoreMask segment(const Scan& scan, double threshold, Polarity polarity, const Job& job = {});

/// Voxels at or below `low`, and those above `high`, are sure of their phase. Those between join
/// the one that reaches them over the gentlest slope of grey: a watershed from markers.
PoreMask segment_by_watershed(const Scan& scan, double low, double high, Polarity polarity,
                              const Job& job = {});

} // namespace arenite
