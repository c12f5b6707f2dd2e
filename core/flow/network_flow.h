#pragma once

#include "base/curves.h"
#include "base/job.h"
#include "flow/displacement.h"
#include "flow/fluids.h"

namespace arenite {

struct NetworkFlow {
    /// If not, k is 0, there is no formation factor and the curves are empty.
    bool percolates = false;
    double permeability_m2 = 0;
    std::optional<double> formation_factor;
    FlowCurves drainage;
};

/// Throws InputError for a value outside its physical range.
void require_valid(const Fluids& fluids);

/// Single-phase flow, then primary drainage by gas.
NetworkFlow simulate_flow(const PoreNetwork& network, const Fluids& fluids = {},
                          const Job& job = {});

} // namespace arenite
