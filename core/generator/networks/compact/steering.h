#pragma once

#include "generator/networks/compact/token_grid.h"
#include "generator/networks/networks.h"

namespace arenite {

/// Tilts the logits, [place, code], of a sparse pass towards porous or solid codes, where a cell
/// is on course to miss its porosity. The sparse passes lay out the grains, and once grains as
/// large as a cell are misplaced, no later pass can make up for it. It is for a model of one
/// level: a coarser token's own porosity tells its transformer enough.
void steer_sparse_pass(const Tensor& logits, std::span<const Point> places, const TokenGrid& known,
                       const PorosityGrid& grid, const std::vector<float>& code_porosity);

} // namespace arenite
