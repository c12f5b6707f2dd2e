#pragma once

#include "generator/backend.h"

// Backend describes these.
namespace arenite {

Model run_training(const std::vector<NamedRock>& scans, const TrainingOptions& options,
                   const Job& job);
DeviceCheck check_against_cpu(const Model& model, Device device, const Job& job);
GenerationTimes time_generation(const Model& model, Index cells, Device device, const Job& job);

} // namespace arenite
