#pragma once

#include <span>
#include <vector>

namespace arenite {

/// A link between two nodes. A negative node is held at a fixed potential.
struct Conductor {
    int first;
    int second;
    double conductance;
};

struct Conduction {
    /// The total flow for a unit drop from inlet to outlet. It is exactly 0 if no path joins them.
    double flow = 0;
    /// The flow through each throat, from its first pore to its second.
    std::vector<double> throat_flows;
};

/// Solves Kirchhoff's equations for conduits between pores and reservoirs, of which any may have no
/// conductance. Throws std::runtime_error if it does not converge.
Conduction conduct(std::size_t pores, std::span<const Conductor> conduits);

} // namespace arenite
