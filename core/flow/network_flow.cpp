#include "flow/network_flow.h"

#include "flow/conduction.h"
#include "flow/imbibition.h"
#include "morphology/parallel.h"

#include <cmath>
#include <format>
#include <tbb/parallel_invoke.h>

namespace arenite {

namespace {

/// As a share of its element's conductance. Such a film is thinner than a molecule in any rock, and
/// the flow through a thinner one would be lost in rounding.
constexpr double thinnest_film = 1e-18;

/// The conductance of each conduit, given each element's as a share of its full one.
template <typename Share>
std::vector<double> conduit_conductances(const PoreNetwork& network,
                                         Stretches Throat::* resistances, const Share& share) {
    std::vector<double> conductances;
    for (std::size_t index = 0; index < network.throats.size(); ++index) {
        const Throat& throat = network.throats[index];
        const std::array elements{throat.pores[0], network.element_of_throat(index),
                                  throat.pores[1]};
        double resistance = 0;
        bool open = true;
        for (std::size_t stretch = 0; stretch < elements.size() && open; ++stretch) {
            const double part = elements[stretch] < 0 ? 1.0 : share(elements[stretch]);
            open = part > 0;
            resistance += (throat.*resistances)[stretch] / std::max(part, thinnest_film);
        }
        conductances.push_back(open ? 1 / resistance : 0);
    }
    return conductances;
}

double full_share(int /*element*/) {
    return 1;
}

double controlling_radius(const PoreNetwork& network, const std::vector<double>& conductances,
                          const Conduction& conduction) {
    std::vector<std::pair<double, double>> losses;
    for (std::size_t throat = 0; throat < conductances.size(); ++throat) {
        const double flow = conduction.throat_flows[throat];
        losses.emplace_back(network.throats[throat].radius, flow * flow / conductances[throat]);
    }
    std::ranges::sort(losses);
    double left = conduction.flow / 2;
    return std::ranges::find_if(losses,
                                [&](const auto& loss) { return (left -= loss.second) <= 0; })
        ->first;
}

/// States about 2.5% of the pore volume apart, and closer where Pc changes fast.
std::vector<State> choose_states(const Medium& medium, const Displacement& order) {
    std::vector<State> states{order.start};
    double volume = 0;
    for (int step = 1; step < order.end.step; ++step) {
        const FillingEvent& event = order.events[step - 1];
        volume += medium.network().element(event.element).volume;
        const auto [low, high] = std::minmax(event.curvature, states.back().curvature);
        if (volume > 0.025 * medium.pore_volume() || high > 1.3 * low) {
            states.push_back({step, event.curvature});
            volume = 0;
        }
    }
    states.push_back(order.end);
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

double gas_saturation(const Medium& medium, const std::vector<Occupancy>& fill) {
    double gas = 0;
    for (int element = 0; element < medium.elements(); ++element) {
        gas += fill[element].gas * medium.network().element(element).volume;
    }
    return std::min(gas / medium.pore_volume(), 1.0);
}

/// Spreads the change of Sw between two states over their events, by volume.
std::vector<std::optional<double>> filling_saturations(const Medium& medium,
                                                       const Displacement& order,
                                                       const std::vector<State>& states,
                                                       const std::vector<double>& sw) {
    std::vector<double> volumes{0};
    for (const FillingEvent& event : order.events) {
        volumes.push_back(volumes.back() + medium.network().element(event.element).volume);
    }
    std::vector<std::optional<double>> saturations(medium.elements());
    for (std::size_t row = 1; row < states.size(); ++row) {
        const double before = volumes[states[row - 1].step];
        const double span = volumes[states[row].step] - before;
        for (int step = states[row - 1].step + 1; step <= states[row].step; ++step) {
            saturations[order.events[step - 1].element] =
                std::lerp(sw[row - 1], sw[row], span > 0 ? (volumes[step] - before) / span : 1);
        }
    }
    return saturations;
}

/// The flow for a unit drop of pressure, given each element's share of its conductance.
template <typename Share>
double hydraulic_flow(const PoreNetwork& network, const Share& share) {
    return conduct(network, conduit_conductances(network, &Throat::hydraulic_resistances, share))
        .flow;
}

template <typename Process>
DisplacementResult follow(const Process& process, const std::vector<State>& states,
                          double full_flow, double pascals_per_curvature, const Job& job) {
    const Medium& medium = process.medium();
    const auto flow_of = [&](const auto& share) { return hydraulic_flow(medium.network(), share); };
    const std::vector<double> column(states.size());
    FlowCurves curves{column, column, column, column};
    parallel_each(std::ssize(states), job, [&](Index row) {
        const std::vector<Occupancy> fill = occupancies(process, states[row]);
        curves.sw[row] = 1 - gas_saturation(medium, fill);
        curves.pc_Pa[row] = states[row].curvature * pascals_per_curvature;
        curves.krw[row] =
            std::min(flow_of([&](int at) { return fill[at].water_conductance; }) / full_flow, 1.0);
        // The gas has the element's conductance in proportion to its share of the section.
        curves.krg[row] = std::min(flow_of([&](int at) { return fill[at].gas; }) / full_flow, 1.0);
    });
    return {curves, filling_saturations(medium, process.order(), states, curves.sw)};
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
    return std::format("The throats that control flow are only {:.1f} voxels in radius, so k and "
                       "Pc depend on the segmentation. A finer scan would be more reliable.",
                       radius_voxels);
}

SinglePhaseFlow single_phase_flow(const PoreNetwork& network) {
    const auto hydraulic =
        conduit_conductances(network, &Throat::hydraulic_resistances, full_share);
    const Conduction conduction = conduct(network, hydraulic);
    if (conduction.flow == 0) {
        return {};
    }
    const double current =
        conduct(network, conduit_conductances(network, &Throat::electric_resistances, full_share))
            .flow;
    const double length = network.extent[network.axis];
    const double length_over_area =
        length * length / (network.extent.z * network.extent.y * network.extent.x);
    return {.percolates = true,
            .permeability_m2 = conduction.flow * length_over_area * network.unit_m * network.unit_m,
            .formation_factor = 1 / (current * length_over_area),
            .controlling_radius = controlling_radius(network, hydraulic, conduction)};
}

NetworkFlow simulate_flow(const PoreNetwork& network, const Fluids& fluids, const Job& job) {
    require_valid(fluids);
    NetworkFlow result{single_phase_flow(network), {}, {}, {}};
    if (!result.percolates) {
        return result;
    }
    const Medium medium(network);
    const double pascals = fluids.tension_N_per_m / network.unit_m;
    const Drainage drainage(medium, fluids.receding_angle,
                            fluids.max_pc_Pa ? std::optional(*fluids.max_pc_Pa / pascals)
                                             : std::nullopt);
    const std::vector<State> states = choose_states(medium, drainage.order());
    const double permeability = result.permeability_m2 / (network.unit_m * network.unit_m);
    const auto imbibe = [&](State drained) {
        return Imbibition(drainage, drained, fluids.advancing_angle, permeability);
    };
    const double full_flow = hydraulic_flow(network, full_share);
    job.report(0.05);
    // Finding an order of events takes one core, so each such search runs beside other work.
    std::unique_ptr<Imbibition> imbibition;
    tbb::parallel_invoke(
        [&] { imbibition = std::make_unique<Imbibition>(imbibe(states.back())); },
        [&] { result.drainage = follow(drainage, states, full_flow, pascals, job); });
    job.report(0.45);
    const std::vector<std::size_t> rows = rows_for_trapping(result.drainage.curves.sw);
    for (const std::size_t row : rows) {
        result.trapping.initial.push_back(1 - result.drainage.curves.sw[row]);
    }
    const auto gas_left = [&](const Imbibition& process) {
        return gas_saturation(medium, occupancies(process, process.order().end));
    };
    const auto residual = [&](Index point) {
        return point + 1 == std::ssize(rows) ? gas_left(*imbibition)
                                             : gas_left(imbibe(states[rows[point]]));
    };
    tbb::parallel_invoke(
        [&] { result.trapping.residual = parallel_map(std::ssize(rows), job, residual); },
        [&] {
            result.imbibition = follow(*imbibition, choose_states(medium, imbibition->order()),
                                       full_flow, pascals, job);
        });
    return result;
}

} // namespace arenite
