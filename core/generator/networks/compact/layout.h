#pragma once

#include "generator/networks/compact/level.h"
#include "generator/networks/compact/tokenizer.h"
#include "generator/training_set.h"

namespace arenite {

/// A level's sizes: above the finest, a code is the porosities of a token's parts.
CompactSizes sizes_of(Level level, CompactSizes sizes);

/// A coarse token is measured on 16³ samples, which are this many voxels apart.
inline Index sample_spacing(Level level) {
    return std::max<Index>(level.voxels() / 16, 1);
}

/// Labels [b, z, y, x], of samples `spacing` voxels apart → the porosities of each coarse
/// token's parts, [b, z, y, x, 64]
Tensor layout_of(Level level, const Tensor& pores, Index spacing = 1, double micro_porosity = 0);

/// Fills the codebook of a coarse level with the commonest layouts of the rock, by k-means.
void fit_layouts(Codebook& codebook, Level level, const RockSampler& rock, double micro_porosity,
                 std::uint64_t seed);

} // namespace arenite
