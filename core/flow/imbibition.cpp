#include "flow/imbibition.h"

#include "base/random.h"

#include <cmath>
#include <queue>

namespace arenite {

/// Fills elements in order of falling curvature, as if gas could always leave.
class Imbibition::Front {
public:
    Front(const Imbibition& imbibition, double permeability)
        : imbibition_(imbibition), medium_(imbibition.medium()),
          hindrance_(0.0174 / std::sqrt(permeability)), supplied_(medium_.elements()) {
        for (int element = 0; element < medium_.elements(); ++element) {
            gas_.push_back(imbibition.starts_with_gas(element));
        }
    }

    std::vector<FillingEvent> advance() {
        for (int element = 0; element < medium_.elements(); ++element) {
            if (medium_.touches(element, inlet)) {
                push_into(element);
                supply(element);
            }
        }
        std::vector<FillingEvent> events;
        double curvature = imbibition_.drained_.curvature;
        while (!candidates_.empty()) {
            const auto [threshold, element] = candidates_.top();
            candidates_.pop();
            if (gas_[element]) {
                gas_[element] = false;
                curvature = std::clamp(threshold, 0.0, curvature);
                events.push_back({element, curvature});
                supplied_[element] = false; // it has more to pass on now
                supply(element);
            }
        }
        return events;
    }

private:
    /// Spreads the inlet's water from an element through centres and corners.
    void supply(int start) {
        for (reached_.assign(1, start); !reached_.empty();) {
            const int element = reached_.back();
            reached_.pop_back();
            if (element < 0 || supplied_[element]) {
                continue;
            }
            const CrossSection& section = medium_.section(element);
            if (gas_[element] &&
                !section.holds_corner_water(imbibition_.drainage_.receding_angle())) {
                continue;
            }
            supplied_[element] = true;
            if (gas_[element] && section.holds_corner_water(imbibition_.advancing_angle_)) {
                candidates_.emplace(section.snap_off_curvature(imbibition_.wetting(element)),
                                    element);
            }
            for (const int next : medium_.neighbours(element)) {
                reached_.push_back(next);
                if (next >= 0 && !gas_[element]) {
                    push_into(next);
                }
            }
        }
    }

    /// Water stands at the mouth of this element.
    void push_into(int element) {
        if (gas_[element]) {
            const auto gas_neighbours = std::ranges::count_if(
                medium_.neighbours(element), [&](int next) { return next >= 0 && gas_[next]; });
            candidates_.emplace(
                medium_.network().is_pore(element) && gas_neighbours > 1
                    ? cooperative_curvature(element, gas_neighbours)
                    : medium_.section(element).piston_curvature(imbibition_.wetting(element)),
                element);
        }
    }

    /// Each further throat that still holds gas widens the meniscus by a random amount.
    [[nodiscard]] double cooperative_curvature(int pore, Index gas_throats) const {
        Random random(0, {pore});
        double curvature =
            2 * std::cos(imbibition_.advancing_angle_) / medium_.network().pores[pore].radius;
        for (Index throat = 1; throat < gas_throats; ++throat) {
            curvature -= hindrance_ * random.uniform();
        }
        return curvature;
    }

    const Imbibition& imbibition_;
    const Medium& medium_;
    /// pnflow's 15000 per metre at Berea's permeability, scaled to the rock at hand by √k.
    double hindrance_;
    std::vector<bool> gas_;
    std::vector<bool> supplied_;
    std::vector<int> reached_;
    std::priority_queue<std::pair<double, int>> candidates_;
};

Imbibition::Imbibition(const Drainage& drainage, State drained, double advancing_angle,
                       double permeability)
    : drainage_(drainage), drained_(drained), advancing_angle_(advancing_angle) {
    Defender gas{{}, std::vector<bool>(medium().elements()), {inlet, outlet}};
    for (int element = 0; element < medium().elements(); ++element) {
        gas.present.push_back(starts_with_gas(element));
    }
    order_ = apply_trapping(medium(), Front(*this, permeability).advance(), gas);
    order_.start = {0, drained.curvature};
    if (order_.events.empty()) {
        order_.end = order_.start;
    }
}

Wetting Imbibition::wetting(int element) const {
    return {drainage_.receding_angle(), advancing_angle_,
            drainage_.order().curvature_in(element, drained_)};
}

Occupancy Imbibition::occupancy(int element, State state) const {
    if (!starts_with_gas(element) || order_.filled_at[element] <= state.step) {
        return {};
    }
    const Wetting history = wetting(element);
    // Corner water that drainage cut off has nothing to swell with.
    const bool cut_off = drainage_.order().trapped_at[element] <= drained_.step;
    const double curvature =
        cut_off ? history.drained_curvature : order_.curvature_in(element, state);
    return Occupancy::around(medium().section(element).corner_water(curvature, history));
}

} // namespace arenite
