#pragma once

#include "generator/architecture.h"
#include "generator/tokens.h"

namespace arenite {

/// The side of a block, whose 64 tokens attend to each other.
inline constexpr Index block_tokens = 4;
inline constexpr Index cell_tokens = cell_voxels / token_voxels;

inline constexpr int sampling_passes = 15;
inline constexpr int sparse_passes = 8;

/// The pass that draws the token at `at`. Tokens of one pass are drawn independently, so they are
/// never neighbours: the passes take the eight parity classes of the lattice in turn, and split
/// the first, which has no context to agree on, into eight sparser ones.
int pass_of(Point at);

/// What the transformer is told about a cell.
struct CellCondition {
    float porosity = 0;
    /// The porosity that the unknown tokens must have for the cell to meet its own. It lets
    /// each pass correct the ones before it.
    float owed_porosity = 0;
    float unknown_share = 0;
};

Array3<CellCondition> cell_conditions(const TokenGrid& tokens, const PorosityGrid& grid,
                                      std::span<const float> code_porosity);

/// A window of the transformer, and the part of it whose tokens it draws. The rest is context.
struct Window {
    Box extent;
    Box core;
};

/// Windows that slide over the tokens. Their cores cover each token once.
std::vector<Window> sliding_windows(Shape tokens);

} // namespace arenite
