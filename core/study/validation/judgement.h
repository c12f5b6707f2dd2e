#pragma once

#include "base/curves.h"
#include "base/job.h"
#include "generator/device.h"
#include "generator/model.h"

namespace arenite {

/// The rock's two halves along each axis across the flow: how much real samples differ.
std::vector<RockSummary> summarise_halves(const Rock& rock, Axis flow_axis, const Job& job);

/// Whether two or more rocks, generated from a scan's grid, are close enough to it in k, surface
/// and S2. A difference counts against the model only if chance would not give it.
Verdict judge(const RockSummary& scan, const std::vector<RockSummary>& halves,
              const std::vector<RockSummary>& generated);

/// The worst verdict on the parts of the model's scans that training held out.
Verdict judge_held_out(const Model& model, const std::vector<NamedRock>& scans, Device device,
                       const Job& job);

} // namespace arenite
