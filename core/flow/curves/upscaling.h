#pragma once

#include "base/curves.h"

namespace arenite {

/// A percentile of each column of several runs of one displacement, at the same share of each
/// run's range of Sw. Sw itself is the median, so that bands share it. There must be a run.
FlowCurves percentile_curves(const std::vector<FlowCurves>& runs, double probability);

struct Bed {
    double thickness_m = 0;
    double porosity = 0;
    /// In any one unit, since only ratios count.
    double permeability = 0;
    /// Their Sw is of all of the pores.
    FlowCurves curves = {};
};

/// Flow along beds that all have one capillary pressure: saturations are weighted by pore volume,
/// and k_r by k · thickness. The rows run from low Pc to high. Empty if no bed conducts.
FlowCurves capillary_limit(const std::vector<Bed>& beds);

} // namespace arenite
