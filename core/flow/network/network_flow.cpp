#include "flow/network/network_flow.h"

#include "flow/displacement/network_flood.h"
#include "flow/network/network_box.h"
#include "morphology/parallel.h"

#include "base/text.h"
#include <cmath>
#include <tbb/parallel_invoke.h>

namespace arenite {

namespace {

double full_share(int /*element*/) {
    return 1;
}

double controlling_radius(const PoreNetwork& network, const std::vector<Conductor>& conduits,
                          const Conduction& conduction) {
    std::vector<std::pair<double, double>> losses;
    for (std::size_t throat = 0; throat < conduits.size(); ++throat) {
        const double flow = conduction.throat_flows[throat];
        losses.emplace_back(network.throats[throat].radius,
                            flow * flow / conduits[throat].conductance);
    }
    std::ranges::sort(losses);
    double left = conduction.flow / 2;
    return std::ranges::find_if(losses,
                                [&](const auto& loss) { return (left -= loss.second) <= 0; })
        ->first;
}

double microporous_loss(const PoreNetwork& network, const std::vector<Conductor>& conduits,
                        const Conduction& conduction) {
    double loss = 0;
    for (std::size_t throat = 0; throat < conduits.size(); ++throat) {
        const double flow = conduction.throat_flows[throat];
        loss += network.throats[throat].darcy ? flow * flow / conduits[throat].conductance : 0;
    }
    return loss / conduction.flow;
}

/// Microporous rock drains and fills between the events, so it adds states at even steps of its own
/// saturation. At `threshold` it has no gas that flows.
void add_microporous_states(const Medium& medium, const Displacement& order, double threshold,
                            std::vector<State>& states) {
    const bool drains = order.end.curvature > order.start.curvature;
    const auto [low, high] = std::minmax(order.start.curvature, order.end.curvature);
    const auto earlier = [drains](double a, double b) { return drains ? a < b : a > b; };
    for (const double gas : {0.02, 0.06, 0.12, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}) {
        const double curvature = threshold * medium.network().darcy.entry_multiple(gas);
        if (curvature > low && curvature < high) {
            const auto done = std::ranges::upper_bound(order.events, curvature, earlier,
                                                       &FillingEvent::curvature);
            states.insert(std::ranges::upper_bound(states, curvature, earlier, &State::curvature),
                          {static_cast<int>(done - order.events.begin()), curvature});
        }
    }
}

/// States about 2.5% of the resolved pore volume apart, and closer where Pc changes fast. Gas takes
/// many pores in one jump, and with `at_rest` no state lies within a jump.
std::vector<State> choose_states(const Medium& medium, const Displacement& order, bool at_rest,
                                 double micro_threshold) {
    std::vector<State> states{order.start};
    double volume = 0;
    for (int step = 1; step < order.end.step; ++step) {
        const FillingEvent& event = order.events[step - 1];
        const bool darcy = medium.is_darcy(event.element);
        volume += darcy ? 0 : medium.volume(event.element);
        if (darcy && volume == 0) {
            continue;
        }
        const auto [low, high] = std::minmax(event.curvature, states.back().curvature);
        if ((volume > 0.025 * medium.pore_volume() * (1 - medium.microporous_share()) ||
             high > 1.3 * low) &&
            (!at_rest || order.events[step].curvature != event.curvature)) {
            states.push_back({step, event.curvature});
            volume = 0;
        }
    }
    states.push_back(order.end);
    if (medium.network().has_darcy_elements()) {
        add_microporous_states(medium, order, micro_threshold, states);
    }
    return states;
}

template <typename Process>
std::vector<Occupancy> occupancies(const Process& process, State state) {
    std::vector<Occupancy> all(process.medium().elements());
    for (int element = 0; element < std::ssize(all); ++element) {
        all[element] = process.occupancy(element, state);
    }
    return all;
}

/// Spreads the change of Sw between two states over their events, by volume.
FillingSaturations filling_saturations(const Medium& medium, const Displacement& order,
                                       const std::vector<State>& states,
                                       const std::vector<double>& sw, const BoundWater& bound) {
    std::vector<double> volumes{0};
    for (const FillingEvent& event : order.events) {
        volumes.push_back(volumes.back() + medium.volume(event.element));
    }
    FillingSaturations saturations(medium.elements());
    for (std::size_t row = 1; row < states.size(); ++row) {
        const double before = volumes[states[row - 1].step];
        const double span = volumes[states[row].step] - before;
        for (int step = states[row - 1].step + 1; step <= states[row].step; ++step) {
            saturations[order.events[step - 1].element] = bound.total_sw(
                std::lerp(sw[row - 1], sw[row], span > 0 ? (volumes[step] - before) / span : 1));
        }
    }
    return saturations;
}

/// What turns a state into a row.
struct Gauge {
    const NetworkBox& box;
    double pascals_per_curvature;
    double full_flow = box.flow(full_share);
};

template <typename Process>
FlowCurves follow(const Process& process, const std::vector<State>& states, const Gauge& gauge,
                  const Job& job) {
    const std::vector<double> column(states.size());
    FlowCurves curves{column, column, column, column};
    parallel_each(std::ssize(states), job, [&](Index row) {
        const std::vector<Occupancy> fill = occupancies(process, states[row]);
        const auto relative = [&](double Occupancy::* conductance) {
            return std::min(gauge.box.flow([&](int at) { return fill[at].*conductance; }) /
                                gauge.full_flow,
                            1.0);
        };
        curves.sw[row] = 1 - gauge.box.gas_saturation([&](int at) { return fill[at].gas; });
        curves.pc_Pa[row] = states[row].curvature * gauge.pascals_per_curvature;
        curves.krw[row] = relative(&Occupancy::water_conductance);
        curves.krg[row] = relative(&Occupancy::gas_conductance);
    });
    return curves;
}

/// The first row of a drainage curve past each tenth of saturation, and both ends.
std::vector<std::size_t> rows_for_trapping(const std::vector<double>& sw) {
    std::vector<std::size_t> rows{0};
    for (std::size_t row = 1; row < sw.size(); ++row) {
        if (std::ceil(10 * sw[row]) < std::ceil(10 * sw[rows.back()]) || row + 1 == sw.size()) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace

std::string describe_coarse_throats(double radius_voxels) {
    return text("The throats that control flow are only {:.1f} voxels in radius, so k and "
                "Pc depend on the segmentation. A finer scan would be more reliable.",
                radius_voxels);
}

SinglePhaseFlow single_phase_flow(const PoreNetwork& network) {
    const auto hydraulic = conduits_of(network, &Throat::hydraulic_resistances, full_share);
    const Conduction conduction = conduct(network.pores.size(), hydraulic);
    if (conduction.flow == 0) {
        return {};
    }
    const double current = conduct(network.pores.size(),
                                   conduits_of(network, &Throat::electric_resistances, full_share))
                               .flow;
    const double length = network.extent[network.axis];
    const double length_over_area =
        length * length / (network.extent.z * network.extent.y * network.extent.x);
    return {.percolates = true,
            .permeability_m2 = conduction.flow * length_over_area * network.unit_m * network.unit_m,
            .formation_factor = 1 / (current * length_over_area),
            .controlling_radius = controlling_radius(network, hydraulic, conduction),
            .microporous_loss = microporous_loss(network, hydraulic, conduction)};
}

NetworkFlow simulate_flow(const PoreNetwork& network, const FlowSettings& settings,
                          const Job& job) {
    require_valid(settings);
    NetworkFlow result{single_phase_flow(network), {}};
    result.micro = network.has_darcy_elements() ? std::optional(network.darcy) : std::nullopt;
    if (!result.percolates) {
        return result;
    }
    const Medium medium(network);
    result.bound_water = find_bound_water(
        settings.bound_water, resolved_pores(medium, result.permeability_m2), settings.for_table);
    const NetworkFlood flood(medium, settings, result.permeability_m2);
    result.entry_pc_Pa = flood.entry_pc();
    const Drainage& drainage = flood.drainage();
    const Gauge gauge{flood.box(), flood.pascals_per_curvature()};
    const Wetting wetting{settings.fluids.receding_angle, settings.fluids.advancing_angle()};
    const double micro_entry =
        medium.section(medium.elements() - 1).entry_curvature(wetting.receding_angle);
    const std::vector<State> states =
        choose_states(medium, drainage.order(), drainage.flood() == Flood::in_bulk, micro_entry);
    job.report(0.05);
    // Finding an order of events takes one core, so each such search runs beside other work.
    std::unique_ptr<Imbibition> imbibition;
    tbb::parallel_invoke(
        [&] { imbibition = std::make_unique<Imbibition>(flood.imbibe(states.back())); },
        [&] { result.drainage = follow(drainage, states, gauge, job); });
    job.report(0.45);
    const std::vector<std::size_t> rows = rows_for_trapping(result.drainage.sw);
    for (const std::size_t row : rows) {
        result.trapping.initial.push_back(1 - result.drainage.sw[row]);
    }
    const auto residual = [&](Index point) {
        return point + 1 == std::ssize(rows) ? imbibition->residual_gas()
                                             : flood.imbibe(states[rows[point]]).residual_gas();
    };
    const std::vector<State> returning = choose_states(
        medium, imbibition->order(), false, micro_entry * DarcyRock::closing_multiple(wetting));
    tbb::parallel_invoke(
        [&] { result.trapping.residual = parallel_map(std::ssize(rows), job, residual); },
        [&] { result.imbibition = follow(*imbibition, returning, gauge, job); });
    result.drained_at_sw = filling_saturations(medium, drainage.order(), states, result.drainage.sw,
                                               result.bound_water);
    result.imbibed_at_sw = filling_saturations(medium, imbibition->order(), returning,
                                               result.imbibition.sw, result.bound_water);
    complete_curves(result, settings);
    return result;
}

} // namespace arenite
