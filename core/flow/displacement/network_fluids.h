#pragma once

#include "flow/displacement/network_flood.h"
#include "flow/network/extraction.h"
#include "flow/voxels/fluid_map.h"

namespace arenite {

/// Carries the network's displacement back to the voxels: a pore's gas lies in its thickest ones.
GasRanks network_gas_ranks(const PoreMask& pores, const ExtractedNetwork& extracted,
                           const NetworkFlood& flood, Process process, const Job& job);

} // namespace arenite
