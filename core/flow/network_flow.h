#pragma once

#include "base/curves.h"
#include "base/job.h"
#include "flow/fluids.h"
#include "flow/network.h"

namespace arenite {

struct SinglePhaseFlow {
    /// If not, k is 0 and there is no formation factor.
    bool percolates = false;
    double permeability_m2 = 0;
    std::optional<double> formation_factor;
    /// Half of the viscous loss is in throats narrower than this. In the network's units.
    double controlling_radius = 0;
};

/// Under this many voxels, the throats that control flow are too coarsely imaged to trust k.
inline constexpr double resolved_radius = 2;

/// The warning for a controlling radius under that.
std::string describe_coarse_throats(double radius_voxels);

struct DisplacementResult {
    FlowCurves curves;
    /// For each element, the Sw at which the invading fluid takes its centre, if it does. Gas
    /// fills an element at any Sw below its value in drainage and below its value in imbibition.
    std::vector<std::optional<double>> filled_at_sw;
};

/// Gas saturations before and after imbibition, for drainage that ends at several points.
struct TrappingCurve {
    std::vector<double> initial;
    std::vector<double> residual;
};

/// If the network does not percolate, the curves are empty.
struct NetworkFlow : SinglePhaseFlow {
    DisplacementResult drainage;
    DisplacementResult imbibition;
    TrappingCurve trapping;
};

SinglePhaseFlow single_phase_flow(const PoreNetwork& network);

/// Single-phase flow, primary drainage by gas, and then imbibition.
NetworkFlow simulate_flow(const PoreNetwork& network, const Fluids& fluids = {},
                          const Job& job = {});

} // namespace arenite
