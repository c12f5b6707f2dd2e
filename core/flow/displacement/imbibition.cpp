#include "flow/displacement/imbibition.h"

#include "base/random.h"

#include <cmath>
#include <queue>
#include <ranges>

namespace arenite {

/// Fills elements in order of falling curvature, as if gas could always leave.
class Imbibition::Front {
public:
    Front(const Imbibition& imbibition, double permeability)
        : imbibition_(imbibition), medium_(imbibition.medium()),
          filling_weight_(0.0174 / std::sqrt(permeability)), supplied_(medium_.elements()),
          thresholds_(medium_.elements()) {
        for (int element = 0; element < medium_.elements(); ++element) {
            gas_.push_back(imbibition.starts_with_gas(element));
        }
    }

    /// Water stands at the inlet. Stops short at the first snap-off, unless that is allowed.
    std::optional<std::vector<FillingEvent>> advance_from_inlet(bool may_snap_off) {
        for (int element = 0; element < medium_.elements(); ++element) {
            if (medium_.touches(element, inlet)) {
                push_into(element);
                supply(element);
            }
        }
        return advance(may_snap_off);
    }

    /// Water comes from the rock beyond both ends, through the corners.
    std::vector<FillingEvent> advance_in_bulk() {
        for (int element = 0; element < medium_.elements(); ++element) {
            if ((medium_.faces(element) & both_ends) != 0) {
                supply(element);
            }
        }
        return advance(true).value_or(std::vector<FillingEvent>());
    }

private:
    struct Thresholds {
        double piston = -1;
        /// Only a pore's is kept.
        double snap_off = 0;
    };

    struct Candidate {
        double curvature;
        int element;
        bool snaps_off = false;

        auto operator<=>(const Candidate&) const = default;
    };

    std::optional<std::vector<FillingEvent>> advance(bool may_snap_off) {
        std::vector<FillingEvent> events;
        double curvature = imbibition_.drained_.curvature;
        while (!candidates_.empty()) {
            const auto [threshold, element, snaps_off] = candidates_.top();
            candidates_.pop();
            if (!gas_[element]) {
                continue;
            }
            if (snaps_off && !may_snap_off) {
                return std::nullopt;
            }
            gas_[element] = false;
            curvature = std::clamp(threshold, 0.0, curvature);
            events.push_back({element, curvature});
            supplied_[element] = false; // it has more to pass on now
            supply(element);
        }
        return events;
    }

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
                !medium_.keeps_water(element, imbibition_.drainage_.receding_angle())) {
                continue;
            }
            supplied_[element] = true;
            if (gas_[element] && medium_.is_darcy(element)) {
                const Wetting wetting = imbibition_.wetting(element);
                candidates_.emplace(section.entry_curvature(wetting.receding_angle) *
                                        DarcyRock::closing_multiple(wetting),
                                    element, true);
            } else if (gas_[element] && section.holds_corner_water(imbibition_.advancing_angle_)) {
                candidates_.emplace(section.snap_off_curvature(imbibition_.wetting(element)),
                                    element, true);
            }
            for (const int next : medium_.neighbours(element)) {
                reached_.push_back(next);
                // Microporous rock only feeds the corners: no meniscus comes from it.
                if (next >= 0 && !gas_[element] && !medium_.is_darcy(element)) {
                    push_into(next);
                }
            }
        }
    }

    /// A pore is asked again for each throat that fills.
    const Thresholds& thresholds(int element) {
        Thresholds& known = thresholds_[element];
        if (known.piston < 0) {
            const CrossSection& section = medium_.section(element);
            const Wetting wetting = imbibition_.wetting(element);
            known = {section.piston_curvature(wetting),
                     medium_.network().is_pore(element) ? section.snap_off_curvature(wetting) : 0};
        }
        return known;
    }

    /// Water stands at the mouth of this element.
    void push_into(int element) {
        if (gas_[element] && !medium_.is_darcy(element)) {
            const auto gas_neighbours =
                std::ranges::count_if(medium_.neighbours(element), [&](int next) {
                    return next >= 0 && gas_[next] && !medium_.is_darcy(next);
                });
            const bool alone = !medium_.network().is_pore(element) || gas_neighbours <= 1;
            candidates_.emplace(alone ? thresholds(element).piston
                                : medium_.has_voxels()
                                    ? curvature_by_openings(element)
                                    : cooperative_curvature(element, gas_neighbours),
                                element);
        }
    }

    /// A pore with no water in its throats must snap off. One with gas in a single throat fills as
    /// by a piston. Between the two, the share of the other throats' area that is water decides.
    [[nodiscard]] double curvature_by_openings(int pore) {
        double water = 0;
        double gas = 0;
        double widest_gas = 0;
        medium_.for_each_neighbour(pore, [&](int throat) {
            const double area = medium_.is_darcy(throat) ? 0 : medium_.section(throat).area();
            (gas_[throat] ? gas : water) += area;
            widest_gas = std::max(widest_gas, gas_[throat] ? area : 0);
        });
        return std::lerp(thresholds(pore).snap_off, thresholds(pore).piston,
                         water / (water + gas - widest_gas));
    }

    /// Each further throat that still holds gas widens the meniscus by a random amount.
    [[nodiscard]] double cooperative_curvature(int pore, Index gas_throats) const {
        Random random(0, {pore});
        double curvature =
            2 * std::cos(imbibition_.advancing_angle_) / medium_.network().pores[pore].radius;
        for (Index throat = 1; throat < gas_throats; ++throat) {
            curvature -= filling_weight_ * random.uniform();
        }
        return curvature;
    }

    const Imbibition& imbibition_;
    const Medium& medium_;
    /// pnflow's 15000 per metre at Berea's permeability, scaled to the rock at hand by √k.
    double filling_weight_;
    std::vector<bool> gas_;
    std::vector<bool> supplied_;
    std::vector<Thresholds> thresholds_;
    std::vector<int> reached_;
    std::priority_queue<Candidate> candidates_;
};

Imbibition::Imbibition(const Drainage& drainage, State drained, const NetworkBox& box,
                       double advancing_angle, double permeability)
    : drainage_(drainage), drained_(drained), advancing_angle_(advancing_angle),
      corner_ball_(medium().mean_section().corner_ball(advancing_angle)) {
    Defender gas{{}, std::vector<bool>(medium().elements()), {}};
    for (int element = 0; element < medium().elements(); ++element) {
        gas.present.push_back(starts_with_gas(element));
    }
    const auto gas_after = [&](int step) {
        return box.gas_saturation(
            [&](int element) { return occupancy(element, order_.after(step)).gas; });
    };
    const auto trap = [&](const std::vector<FillingEvent>& events, WayOut way_out) {
        gas.way_out = way_out;
        order_ = apply_trapping(medium(), events, gas);
        order_.start = {0, drained.curvature};
        order_.end = order_.after(order_.end.step);
        return gas_after(order_.end.step);
    };
    // Where nothing snaps off, as in straight tubes, water can only come as a front from outside.
    if (const auto events =
            Front(*this, permeability).advance_from_inlet(drainage.flood() == Flood::from_inlet)) {
        residual_gas_ = trap(*events, WayOut::by_either_end);
        return;
    }
    // Sealed sides trap too much gas and open ones too little, both the more the smaller the
    // sample. The mean of the two does not depend on its size.
    const std::vector<FillingEvent> events = Front(*this, permeability).advance_in_bulk();
    const double sealed = trap(events, WayOut::by_both_ends);
    const double open = trap(events, WayOut::by_both_ends_or_two_sides);
    if (open < sealed) {
        const auto steps = std::views::iota(0, order_.end.step);
        order_.stop_after(static_cast<int>(
            std::ranges::partition_point(
                steps, [&](int step) { return gas_after(step) > (sealed + open) / 2; }) -
            steps.begin()));
    }
    residual_gas_ = gas_after(order_.end.step);
}

Wetting Imbibition::wetting(int element) const {
    return {drainage_.receding_angle(), advancing_angle_,
            drainage_.order().curvature_in(element, drained_), corner_ball_};
}

Occupancy Imbibition::occupancy(int element, State state) const {
    const bool filled = order_.filled_at[element] <= state.step;
    if (!starts_with_gas(element) || (filled && !medium().is_darcy(element))) {
        return {};
    }
    const Wetting history = wetting(element);
    if (filled) {
        return medium().occupancy(element, 0, history);
    }
    // Corner water that drainage cut off has nothing to swell with.
    const bool cut_off = drainage_.order().trapped_at[element] <= drained_.step;
    const double curvature =
        cut_off ? history.drained_curvature : order_.curvature_in(element, state);
    Occupancy fluids = medium().occupancy(element, curvature, history);
    // A ganglion may be longer than the box in which flow is measured.
    fluids.gas_conductance *= order_.trapped_at[element] > state.step ? 1 : 0;
    return fluids;
}

} // namespace arenite
