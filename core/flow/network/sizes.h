#pragma once

#include "flow/network/network.h"

namespace arenite {

/// A histogram of inscribed radii, in bins of equal width from zero.
struct SizeDistribution {
    /// The middle of each bin.
    std::vector<double> radius_m;
    std::vector<double> number_share;
    std::vector<double> volume_share;
};

class Fields;
void fields(Fields& field, SizeDistribution& sizes);

SizeDistribution pore_sizes(const PoreNetwork& network);
/// Without the throats to the reservoirs, which are cuts through pores.
SizeDistribution throat_sizes(const PoreNetwork& network);

} // namespace arenite
