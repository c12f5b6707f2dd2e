#pragma once

#include "base/curves.h"

namespace arenite {

// The one definition of each misfit between two rocks. One that cannot be had is a gap.

/// The radial S2 at each lag, or a gap past the curve's end.
std::vector<double> radial_s2_at(const RockSummary& rock, const std::vector<double>& lags_um);

/// The largest difference of the radial (S2 − φ²) / (φ − φ²), at any lag that both have.
double s2_misfit(const RockSummary& first, const RockSummary& second);

/// The mean difference of krw and of krg, over Sw from 0.05 to 0.95. A curve stays level past its
/// ends, and rock that does not percolate has a k_r of 0.
double kr_misfit(const FlowCurves& first, const FlowCurves& second);

/// The mean difference of Pc, over those of the same saturations that both curves reach.
double pc_misfit_pascals(const FlowCurves& first, const FlowCurves& second);

} // namespace arenite
