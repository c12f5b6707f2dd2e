#pragma once

#include "flow/fluids.h"
#include "generator/train.h"

namespace arenite {

/// Morphology, then the pore network's permeability, drainage and imbibition along `axis`.
RockSummary summarise(const Rock& rock, Axis axis = Axis::z, const Fluids& fluids = {},
                      const Job& job = {});

/// Trains a model that carries the summary of its largest scan.
Model train_with_summary(const std::vector<NamedRock>& scans, const TrainingOptions& options,
                         const Job& job = {});

} // namespace arenite
