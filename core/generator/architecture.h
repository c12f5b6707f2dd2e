#pragma once

#include "base/grid.h"

namespace arenite {

/// The side of the cube of voxels that one token stands for.
inline constexpr Index token_voxels = 8;
/// The side of a block, whose 64 tokens attend to each other.
inline constexpr Index block_tokens = 4;
inline constexpr Index cell_tokens = cell_voxels / token_voxels;

/// The sizes of the two networks. The defaults are the compact preset.
struct Architecture {
    Index codes = 2048;
    Index code_dimensions = 8;
    Index fine_channels = 48;   ///< of the tokenizer, at one value for 4³ voxels
    Index coarse_channels = 96; ///< of the tokenizer, at one value a token
    Index embedding_channels = 48;
    Index width = 128;
    Index layers = 4;
    Index heads = 4;
};

} // namespace arenite
