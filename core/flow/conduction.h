#pragma once

#include "flow/network.h"

namespace arenite {

struct Conduction {
    /// The total flow for a unit drop from inlet to outlet. It is exactly 0 if no path joins them.
    double flow = 0;
    /// The flow through each throat, from its first pore to its second.
    std::vector<double> throat_flows;
};

/// Solves Kirchhoff's equations for one conductance a throat, of which any may be zero. Throws
/// std::runtime_error if it does not converge.
Conduction conduct(const PoreNetwork& network, std::span<const double> conductances);

} // namespace arenite
