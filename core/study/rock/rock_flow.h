#pragma once

#include "flow/network/network_flow.h"
#include "flow/voxels/fluid_map.h"

namespace arenite {

struct RockFlow {
    PoreNetwork network;
    /// By the voxel method, k and the curves are from Stokes flow, and the rest, with
    /// the bound water, is the network's.
    NetworkFlow flow;
};

/// Permeability, Pc and k_r along `axis`, by the method in the settings. `extracted` is the rock's
/// network for that axis and those settings, if it is at hand.
RockFlow rock_flow(const Rock& rock, Axis axis, const FlowSettings& settings, const Job& job = {},
                   std::optional<PoreNetwork> extracted = std::nullopt);

struct RockFluids {
    PoreNetwork network;
    FluidMap map;
};

/// The fluids in the voxels for the curves that rock_flow() gives. Throws InputError if no pore
/// path crosses the rock.
RockFluids rock_fluids(const Rock& rock, Axis axis, const FlowSettings& settings, Process process,
                       const Job& job = {});

} // namespace arenite
