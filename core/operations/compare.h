#pragma once

#include "project/project.h"
#include "study/rock/comparison.h"

namespace arenite::operations {

/// The checks of a rock and of its other realisations, beside the scan's or, with no scan, beside
/// the model's training rock. Either item may be null. `asked` are the settings that the user now
/// has, which the checks may be out of date for.
Comparison compare(const Project& project, const Item* rock, const Item* scan,
                   const FlowParameters& asked);

} // namespace arenite::operations
