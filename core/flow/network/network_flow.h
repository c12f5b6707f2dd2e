#pragma once

#include "base/job.h"
#include "flow/curves/two_phase.h"
#include "flow/network/network.h"

namespace arenite {

struct SinglePhaseFlow {
    /// If not, k is 0 and there is no formation factor.
    bool percolates = false;
    double permeability_m2 = 0;
    std::optional<double> formation_factor;
    /// Half of the viscous loss is in throats narrower than this. In the network's units.
    double controlling_radius = 0;
    /// The share of that loss which is in microporous rock.
    double microporous_loss = 0;
};

/// Under this many voxels, the throats that control flow are too coarsely imaged to trust k.
inline constexpr double resolved_radius = 2;

/// The warning for a controlling radius under that.
std::string describe_coarse_throats(double radius_voxels);

/// For each element, the Sw at which the invading fluid takes its centre, if it does.
using FillingSaturations = std::vector<std::optional<double>>;

struct NetworkFlow : SinglePhaseFlow, TwoPhaseFlow {
    /// Gas fills an element at any Sw below both of its values. Empty if nothing percolates.
    FillingSaturations drained_at_sw = {};
    FillingSaturations imbibed_at_sw = {};
    /// The microporous phase as it was taken, if there is one.
    std::optional<DarcyRock> micro = std::nullopt;
};

SinglePhaseFlow single_phase_flow(const PoreNetwork& network);

/// Single-phase flow, primary drainage by gas, and then imbibition.
NetworkFlow simulate_flow(const PoreNetwork& network, const FlowSettings& settings = {},
                          const Job& job = {});

} // namespace arenite
