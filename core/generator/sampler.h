#pragma once

#include "base/job.h"
#include "generator/networks.h"

namespace arenite {

struct Sampling {
    std::uint64_t seed = 0;
    double temperature = 1;
};

/// Draws every token of the grid's rock. Each pass slides the window over the whole volume.
TokenGrid sample_tokens(Networks& networks, const PorosityGrid& grid, double mean_porosity,
                        const Sampling& options, const Job& job);

/// The logits of pore for a box of tokens, as decoding the whole volume at once would give them.
Array3<float> decode_tokens(Networks& networks, const TokenGrid& tokens, const Box& box);

/// The finished logits for one layer of cells along z, made tile by tile with no seams.
Array3<float> decode_layer(Networks& networks, const TokenGrid& tokens, const Finish& finish,
                           Index layer, const Job& job);

} // namespace arenite
