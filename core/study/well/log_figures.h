#pragma once

#include "base/figure.h"
#include "well/conditioning.h"

namespace arenite {

// Tracks along a well: y is depth.

/// `depths` are the log's, shifted. Throws InputError if the log lacks the shale curve.
Figure shale_track(const WellLog& log, const Conditioning& conditioning,
                   const std::vector<double>& depths);
Figure porosity_track(const ConditionedLog& well, const std::vector<Tie>& ties);
/// Of a study's permeability log.
Figure permeability_track(const WellLog& permeability);

} // namespace arenite
