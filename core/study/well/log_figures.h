#pragma once

#include "base/figure.h"
#include "well/conditioning.h"

namespace arenite {

// Tracks along a well: y is depth. Their scales leave out spikes.

/// `depths` are the log's, shifted. Throws InputError if the log lacks the shale curve.
Figure shale_track(const WellLog& log, const Conditioning& conditioning,
                   const std::vector<double>& depths);
Figure porosity_track(const ConditionedLog& well, const Conditioning& conditioning);
/// The plugs, and a study's permeability log, which may be empty.
Figure permeability_track(const WellLog& permeability, const Conditioning& conditioning);

/// Those of a curve of this very name, or else gaps.
std::vector<double> values_of(const WellLog& log, std::string_view name);
/// Whole decades around all but the extremes of the values above 0.
std::pair<double, double> decades_around(const std::vector<std::vector<double>>& lists);

} // namespace arenite
