#pragma once

#include "generator/generate.h"
#include "generator/networks.h"

namespace arenite {

/// Draws every token of the grid's rock. Each pass slides the window over the whole volume.
TokenGrid sample_tokens(Networks& networks, const PorosityGrid& grid, double mean_porosity,
                        const GenerationOptions& options, const Job& job);

/// The logits of pore for one layer of cells along z. Tiles are decoded with a halo that covers
/// the decoder's reach, so the result is that of decoding the whole volume at once.
Array3<float> decode_layer(Networks& networks, const TokenGrid& tokens, Index layer,
                           const Job& job);

} // namespace arenite
