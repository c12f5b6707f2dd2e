#include "flow/drainage.h"

#include <cmath>
#include <queue>

namespace arenite {

namespace {

std::vector<FillingEvent> invade(const Medium& medium, double receding_angle,
                                 double max_curvature) {
    using Candidate = std::pair<double, int>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> front;
    for (int element = 0; element < medium.elements(); ++element) {
        if (medium.touches(element, inlet)) {
            front.emplace(medium.section(element).entry_curvature(receding_angle), element);
        }
    }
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
        // To leave an element, the meniscus must bulge to a sphere of that element's radius.
        const double exit = 2 * std::cos(receding_angle) / medium.network().element(element).radius;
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

Drainage::Drainage(const Medium& medium, double receding_angle, std::optional<double> max_curvature)
    : medium_(medium), receding_angle_(receding_angle) {
    Defender water{std::vector<bool>(medium.elements(), true), {}, {outlet}};
    for (int element = 0; element < medium.elements(); ++element) {
        water.clings.push_back(medium.section(element).holds_corner_water(receding_angle));
    }
    const double limit = max_curvature.value_or(std::numeric_limits<double>::infinity());
    order_ = apply_trapping(medium, invade(medium, receding_angle, limit), water);
    order_.end.curvature = max_curvature.value_or(order_.end.curvature);
}

Occupancy Drainage::occupancy(int element, State state) const {
    if (order_.filled_at[element] > state.step) {
        return {};
    }
    return Occupancy::around(medium_.section(element).corner_water(
        order_.curvature_in(element, state), {.receding_angle = receding_angle_}));
}

} // namespace arenite
