#pragma once

#include "base/job.h"
#include "generator/device.h"
#include "generator/model.h"

namespace arenite {

/// What the tokenizer alone keeps of a rock: its tokens, decoded with no finish and a threshold of
/// zero. The rock must be a whole number of cells.
PoreMask round_trip(const Model& model, const PoreMask& pores, Device device, const Job& job = {});

} // namespace arenite
