#pragma once

#include "base/job.h"
#include "base/rock.h"
#include "flow/network.h"

namespace arenite {

/// A histogram of inscribed radii, in bins of equal width from zero.
struct SizeDistribution {
    /// The middle of each bin.
    std::vector<double> radius_m;
    std::vector<double> number_share;
    std::vector<double> volume_share;
};

SizeDistribution pore_sizes(const PoreNetwork& network);
/// Without the throats to the reservoirs, which are cuts through pores.
SizeDistribution throat_sizes(const PoreNetwork& network);

struct SubsampleResult {
    Shape shape;
    double porosity = 0;
    double permeability_m2 = 0;
};

/// Boxes about the rock's centre, from an eighth of its sides to all of them. Where the values
/// level off, a sample is representative.
std::vector<SubsampleResult> representative_volume(const Rock& rock, Axis axis,
                                                   const Job& job = {});

} // namespace arenite
