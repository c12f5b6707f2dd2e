#pragma once

#include "generator/train.h"

namespace arenite::testing {

/// A sphere pack of 64 × 64 × 192 voxels.
std::vector<NamedRock> small_scans();

/// Narrow networks, which take a step in a few milliseconds.
TrainingOptions small_training(Index steps);

} // namespace arenite::testing
