#pragma once

#include "generator/networks/compact/level.h"
#include "generator/tokens.h"

namespace arenite {

/// What the transformer is told about a cell.
struct CellCondition {
    float porosity = 0;
    /// The porosity that the unknown tokens must have for the cell to meet its own. It lets
    /// each pass correct the ones before it.
    float owed_porosity = 0;
    float unknown_share = 0;
    float log2_grain_size = 0;
    float rock_type = 0;
};

Array3<CellCondition> cell_conditions(Level level, const TokenGrid& tokens, const Grid& grid,
                                      std::span<const float> code_porosity);

/// A window of the transformer, and the part of it whose tokens it draws. The rest is context.
struct Window {
    Box extent;
    Box core;
};

/// Windows that slide over the tokens. Their cores cover each token once.
std::vector<Window> sliding_windows(Shape tokens, Index stride = 1);

} // namespace arenite
