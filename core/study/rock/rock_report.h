#pragma once

#include "study/rock/comparison.h"

namespace arenite {

/// One self-contained HTML page on a rock: its middle slices, the table and figures of its
/// comparison, what made it and what was assumed. `check` is the rock's own.
std::string rock_report(const NamedRock& sample, const Provenance& origin, const RockCheck& check,
                        const Comparison& rocks);

} // namespace arenite
