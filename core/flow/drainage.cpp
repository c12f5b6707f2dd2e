#include "flow/drainage.h"

#include <cmath>
#include <queue>

namespace arenite {

namespace {

/// The invasion as it would be if water could always leave.
std::vector<Displacement::Event> invade(const PoreNetwork& network, const Adjacency& adjacency,
                                        std::span<const CrossSection> sections,
                                        double receding_angle, double max_curvature) {
    using Candidate = std::pair<double, int>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> front;
    for (std::size_t throat = 0; throat < network.throats.size(); ++throat) {
        const int element = network.element_of_throat(throat);
        if (std::ranges::count(network.throats[throat].pores, inlet) > 0) {
            front.emplace(sections[element].entry_curvature(receding_angle), element);
        }
    }
    std::vector<Displacement::Event> events;
    std::vector<bool> filled(network.elements());
    double curvature = 0;
    while (!front.empty() && front.top().first <= max_curvature) {
        const auto [entry, element] = front.top();
        front.pop();
        if (filled[element]) {
            continue;
        }
        filled[element] = true;
        curvature = std::max(curvature, entry);
        events.push_back({element, curvature});
        // To leave an element, the meniscus must bulge to a sphere of that element's radius.
        const double exit = 2 * std::cos(receding_angle) / network.element(element).radius;
        for (const int next : adjacency.of(element)) {
            if (next >= 0 && !filled[next]) {
                front.emplace(std::max(exit, sections[next].entry_curvature(receding_angle)), next);
            }
        }
    }
    return events;
}

/// Plays the invasion backwards, so that water's paths only ever grow. Returns for each element
/// the number of events after which its water has no way out. Trapped water is walled in by gas,
/// so sparing it changes nothing outside.
std::vector<int> find_trapping(const PoreNetwork& network, const Adjacency& adjacency,
                               const std::vector<Displacement::Event>& events,
                               const std::vector<bool>& has_corner_water) {
    std::vector<bool> wet(network.elements(), true);
    for (const auto& event : events) {
        wet[event.element] = has_corner_water[event.element];
    }
    std::vector<int> trapped_at(network.elements(), 0);
    std::vector<int> reached;
    const auto release_from = [&](int start, int step) {
        const bool has_exit = std::ranges::any_of(adjacency.of(start), [&](int next) {
            return next == outlet || (next >= 0 && trapped_at[next] > 0);
        });
        for (reached.assign(has_exit ? 1 : 0, start); !reached.empty();) {
            const int element = reached.back();
            reached.pop_back();
            if (element >= 0 && wet[element] && trapped_at[element] == 0) {
                trapped_at[element] = step;
                reached.insert(reached.end(), adjacency.of(element).begin(),
                               adjacency.of(element).end());
            }
        }
    };
    for (int element = 0; element < network.elements(); ++element) {
        release_from(element, never);
    }
    for (int step = static_cast<int>(events.size()); step > 0; --step) {
        wet[events[step - 1].element] = true;
        release_from(events[step - 1].element, step);
    }
    return trapped_at;
}

} // namespace

Displacement drain(const PoreNetwork& network, std::span<const CrossSection> sections,
                   double receding_angle, double max_curvature) {
    const Adjacency adjacency(network);
    Displacement drainage;
    drainage.events = invade(network, adjacency, sections, receding_angle, max_curvature);
    std::vector<bool> has_corner_water;
    for (const CrossSection& section : sections) {
        has_corner_water.push_back(section.holds_corner_water(receding_angle));
    }
    drainage.trapped_at = find_trapping(network, adjacency, drainage.events, has_corner_water);

    // Drop the events that trapping forbids, and renumber the steps.
    std::vector<Displacement::Event> allowed;
    std::vector<int> new_step{0};
    drainage.filled_at.assign(network.elements(), never);
    for (const auto& event : drainage.events) {
        if (drainage.trapped_at[event.element] >= std::ssize(new_step)) {
            allowed.push_back(event);
            drainage.filled_at[event.element] = static_cast<int>(allowed.size());
        }
        new_step.push_back(static_cast<int>(allowed.size()));
    }
    for (int& step : drainage.trapped_at) {
        step = step == never ? never : new_step[step];
    }
    drainage.events = std::move(allowed);
    const double reached = drainage.events.empty() ? 0 : drainage.events.back().curvature;
    drainage.final_curvature = std::isfinite(max_curvature) ? max_curvature : reached;
    return drainage;
}

} // namespace arenite
