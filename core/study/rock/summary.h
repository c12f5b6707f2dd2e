#pragma once

#include "base/rock.h"
#include "flow/network/network_flow.h"

namespace arenite {

struct MeasuredRock {
    RockSummary summary;
    PoreNetwork network;
    NetworkFlow flow;
};

/// Morphology, then permeability, drainage and imbibition along `axis`.
MeasuredRock measure_rock(const Rock& rock, Axis axis, const FlowSettings& settings,
                          const Job& job);

inline RockSummary summarise(const Rock& rock, Axis axis = Axis::z,
                             const FlowSettings& settings = {}, const Job& job = {}) {
    return measure_rock(rock, axis, settings, job).summary;
}

} // namespace arenite
