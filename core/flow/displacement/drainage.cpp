#include "flow/displacement/drainage.h"

#include <cmath>
#include <queue>

namespace arenite {

namespace {

using Candidate = std::pair<double, int>;

/// To leave an element, the meniscus must bulge to a sphere of that element's radius. Voxels give
/// many throats one radius, and of those the one with the larger section goes first.
double exit_curvature(const Medium& medium, int element, double receding_angle) {
    const Element& tube = medium.network().element(element);
    return 2 * std::cos(receding_angle) / tube.radius * (1 + 1e-9 * tube.shape_factor);
}

std::vector<Candidate> inlet_throats(const Medium& medium, double receding_angle) {
    std::vector<Candidate> throats;
    for (int element = 0; element < medium.elements(); ++element) {
        if (medium.touches(element, inlet)) {
            throats.emplace_back(medium.section(element).entry_curvature(receding_angle), element);
        }
    }
    return throats;
}

/// The narrowest element of each path that is the first of its cluster to cross the sample.
std::vector<Candidate> bottlenecks(const Medium& medium, double receding_angle) {
    std::vector<Candidate> exits;
    exits.reserve(medium.elements());
    for (int element = 0; element < medium.elements(); ++element) {
        exits.emplace_back(exit_curvature(medium, element, receding_angle), element);
    }
    std::ranges::sort(exits);
    std::vector<int> order(exits.size());
    std::ranges::transform(exits, order.begin(), &Candidate::second);
    std::vector<Candidate> found;
    percolate(medium, order, WayOut::by_both_ends, [&](int, std::size_t place, bool first) {
        if (first) {
            found.push_back(exits[place]);
        }
    });
    return found;
}

std::vector<FillingEvent> invade(const Medium& medium, std::vector<Candidate> entrances,
                                 double receding_angle, double max_curvature) {
    std::priority_queue front(std::greater<>(), std::move(entrances));
    std::vector<FillingEvent> events;
    std::vector<bool> filled(medium.elements());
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
        const double exit = exit_curvature(medium, element, receding_angle);
        for (const int next : medium.neighbours(element)) {
            if (next >= 0 && !filled[next]) {
                front.emplace(std::max(exit, medium.section(next).entry_curvature(receding_angle)),
                              next);
            }
        }
    }
    return events;
}

} // namespace

Drainage::Drainage(const Medium& medium, Flood flood, double receding_angle,
                   std::optional<double> max_curvature)
    : medium_(medium), flood_(flood), receding_angle_(receding_angle) {
    const bool from_inlet = flood == Flood::from_inlet;
    Defender water{std::vector<bool>(medium.elements(), true),
                   {},
                   from_inlet ? WayOut::by_outlet : WayOut::by_either_end};
    for (int element = 0; element < medium.elements(); ++element) {
        water.stays_as_film.push_back(medium.keeps_water(element, receding_angle));
    }
    const double limit = max_curvature.value_or(std::numeric_limits<double>::infinity());
    const auto entrances = from_inlet ? inlet_throats : bottlenecks;
    order_ = apply_trapping(
        medium, invade(medium, entrances(medium, receding_angle), receding_angle, limit), water);
    order_.end.curvature = max_curvature.value_or(order_.end.curvature);
}

Occupancy Drainage::occupancy(int element, State state) const {
    if (order_.filled_at[element] > state.step) {
        return {};
    }
    return medium_.occupancy(element, order_.curvature_in(element, state),
                             {.receding_angle = receding_angle_});
}

double crossing_curvature(const Medium& medium, double receding_angle) {
    const std::vector<Candidate> found = bottlenecks(medium, receding_angle);
    return found.empty() ? 0 : found.front().first;
}

} // namespace arenite
