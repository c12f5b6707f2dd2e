#include "flow/displacement.h"

namespace arenite {

namespace {

/// Plays the events backwards, so that the defender's paths only ever grow. Returns for each
/// element the number of events after which it has no way out.
std::vector<int> find_trapping(const Medium& medium, const std::vector<FillingEvent>& events,
                               const Defender& defender) {
    std::vector<bool> present = defender.present;
    for (const FillingEvent& event : events) {
        present[event.element] = defender.clings[event.element];
    }
    std::vector<int> trapped_at(medium.elements(), 0);
    std::vector<int> reached;
    const auto release_from = [&](int start, int step) {
        const bool has_exit = std::ranges::any_of(medium.neighbours(start), [&](int next) {
            return next < 0 ? std::ranges::count(defender.exits, next) > 0 : trapped_at[next] > 0;
        });
        for (reached.assign(has_exit ? 1 : 0, start); !reached.empty();) {
            const int element = reached.back();
            reached.pop_back();
            if (element >= 0 && present[element] && trapped_at[element] == 0) {
                trapped_at[element] = step;
                const auto next = medium.neighbours(element);
                reached.insert(reached.end(), next.begin(), next.end());
            }
        }
    };
    for (int element = 0; element < medium.elements(); ++element) {
        release_from(element, never);
    }
    for (int step = static_cast<int>(events.size()); step > 0; --step) {
        present[events[step - 1].element] = true;
        release_from(events[step - 1].element, step);
    }
    return trapped_at;
}

} // namespace

Displacement apply_trapping(const Medium& medium, const std::vector<FillingEvent>& events,
                            const Defender& defender) {
    Displacement result;
    result.trapped_at = find_trapping(medium, events, defender);
    result.filled_at.assign(medium.elements(), never);
    std::vector<int> new_steps{0};
    for (const FillingEvent& event : events) {
        if (result.trapped_at[event.element] >= std::ssize(new_steps)) {
            result.events.push_back(event);
            result.end = {static_cast<int>(result.events.size()), event.curvature};
            result.filled_at[event.element] = result.end.step;
        }
        new_steps.push_back(result.end.step);
    }
    for (int& step : result.trapped_at) {
        step = step == never ? never : new_steps[step];
    }
    return result;
}

} // namespace arenite
