#pragma once

#include "flow/displacement/medium.h"

#include <limits>

namespace arenite {

/// The step of an event that does not happen.
inline constexpr int never = std::numeric_limits<int>::max();

/// A moment of a displacement: the first `step` events are done.
struct State {
    int step = 0;
    /// Pc / tension, in the network's units.
    double curvature = 0;
};

struct FillingEvent {
    int element;
    double curvature;
};

/// The order in which one fluid takes the centres of elements from the other.
struct Displacement {
    std::vector<FillingEvent> events;
    /// For each element, the first step at which the invading fluid has its centre.
    std::vector<int> filled_at;
    /// For each element, the first step at which the defending fluid in it has no way out.
    std::vector<int> trapped_at;
    State start;
    State end;

    /// The state after the first `step` events.
    [[nodiscard]] State after(int step) const {
        return step == 0 ? start : State{step, events[step - 1].curvature};
    }

    /// Drops the later events.
    void stop_after(int step);

    /// The curvature that an element's fluids have: trapped ones keep that of their trapping.
    [[nodiscard]] double curvature_in(int element, State state) const {
        const int trapped = trapped_at[element];
        return trapped > state.step ? state.curvature
               : trapped == 0       ? start.curvature
                                    : events[trapped - 1].curvature;
    }
};

/// Where the defending fluid is, and how it can leave.
struct Defender {
    std::vector<bool> present;
    /// Where it stays connected through the corners after losing the centre.
    std::vector<bool> stays_as_film;
    WayOut way_out;
};

/// Takes the events as they would be if the defender could always leave, and drops those in which
/// it is trapped. Trapped fluid is walled in by the invader, so sparing it changes nothing outside.
Displacement apply_trapping(const Medium& medium, const std::vector<FillingEvent>& events,
                            const Defender& defender);

} // namespace arenite
