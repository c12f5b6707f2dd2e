#pragma once

#include "flow/network/extraction.h"
#include "flow/network/pore_index.h"

namespace arenite {

/// Adds the microporous voxels to the network of the resolved pores. Each connected piece of a
/// small block becomes a Darcy element, with links to its like, to pores and to the reservoirs.
void add_darcy_elements(const Rock& rock, const DarcyRock& darcy, const PoreIndex& index,
                        const std::vector<int>& pore_of_voxel, PoreNetwork& network,
                        const Job& job);

} // namespace arenite
