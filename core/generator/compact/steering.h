#pragma once

#include "generator/compact/token_grid.h"
#include "generator/networks.h"

namespace arenite {

/// Tilts the logits, [place, code], of a sparse round towards porous or solid codes, where a cell
/// is on course to miss its porosity. The sparse passes lay out the grains, and once grains as
/// large as a cell are misplaced, no later pass can make up for it.
void steer_sparse_round(const Tensor& logits, std::span<const Point> places, const TokenGrid& known,
                        const PorosityGrid& grid, const std::vector<float>& code_porosity);

} // namespace arenite
