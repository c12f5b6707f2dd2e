#include "flow/displacement/displacement.h"

namespace arenite {

namespace {

/// Plays the events backwards, so that the defender's paths only ever grow. Returns for each
/// element the number of events after which it has no way out.
std::vector<int> find_trapping(const Medium& medium, const std::vector<FillingEvent>& events,
                               const Defender& defender) {
    std::vector<bool> present = defender.present;
    for (const FillingEvent& event : events) {
        present[event.element] = defender.stays_as_film[event.element];
    }
    std::vector<int> order;
    std::vector<int> steps;
    for (int element = 0; element < medium.elements(); ++element) {
        if (present[element]) {
            order.push_back(element);
            steps.push_back(never);
        }
    }
    for (int step = static_cast<int>(events.size()); step > 0; --step) {
        if (const int element = events[step - 1].element; !present[element]) {
            order.push_back(element);
            steps.push_back(step);
        }
    }
    std::vector<int> trapped_at(medium.elements(), 0);
    percolate(medium, order, defender.way_out,
              [&](int element, std::size_t place, bool) { trapped_at[element] = steps[place]; });
    return trapped_at;
}

} // namespace

void Displacement::stop_after(int step) {
    end = after(step);
    events.resize(step);
    std::ranges::replace_if(filled_at, [step](int filled) { return filled > step; }, never);
}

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
