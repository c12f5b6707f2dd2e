#pragma once

#include "flow/network_flow.h"
#include "generator/train.h"

namespace arenite {

struct MeasuredRock {
    RockSummary summary;
    PoreNetwork network;
    NetworkFlow flow;
};

/// Morphology, then the pore network's permeability, drainage and imbibition along `axis`.
MeasuredRock measure_rock(const Rock& rock, Axis axis, const Fluids& fluids, const Job& job);

inline RockSummary summarise(const Rock& rock, Axis axis = Axis::z, const Fluids& fluids = {},
                             const Job& job = {}) {
    return measure_rock(rock, axis, fluids, job).summary;
}

/// Trains a model that carries the summary of its largest scan.
Model train_with_summary(const std::vector<NamedRock>& scans, const TrainingOptions& options,
                         const Job& job = {});

} // namespace arenite
