#include "flow/network_flow.h"

#include "flow/conduction.h"
#include "flow/drainage.h"
#include "morphology/parallel.h"

#include <cmath>
#include <numeric>

namespace arenite {

namespace {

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
            resistance += (throat.*resistances)[stretch] / part;
        }
        conductances.push_back(open ? 1 / resistance : 0);
    }
    return conductances;
}

/// The fluids in one element: shares of its volume and of its conductance.
struct Occupancy {
    double water = 1;
    double water_conductance = 1;
    double gas_conductance = 0;
};

struct State {
    int step;
    double curvature;
};

/// States about 2.5% of the pore volume apart, and closer where Pc rises fast.
std::vector<State> choose_states(const PoreNetwork& network, const Displacement& drainage,
                                 double pore_volume) {
    std::vector<State> states{{0, 0}};
    double volume = 0;
    for (int step = 1; step < std::ssize(drainage.events); ++step) {
        const auto& event = drainage.events[step - 1];
        volume += network.element(event.element).volume;
        if (volume > 0.025 * pore_volume || event.curvature > 1.3 * states.back().curvature) {
            states.push_back({step, event.curvature});
            volume = 0;
        }
    }
    states.push_back({static_cast<int>(drainage.events.size()), drainage.final_curvature});
    return states;
}

Occupancy occupancy_in_drainage(const Displacement& drainage, const CrossSection& section,
                                int element, State state, double receding_angle) {
    if (drainage.filled_at[element] > state.step) {
        return {};
    }
    // Trapped water stays as it was when it lost its way out.
    const int trapped_at = drainage.trapped_at[element];
    const double curvature =
        trapped_at <= state.step ? drainage.events[trapped_at - 1].curvature : state.curvature;
    const CornerWater corners = section.holds_corner_water(receding_angle)
                                    ? section.corner_water(curvature, receding_angle)
                                    : CornerWater{};
    return {corners.area, corners.conductance, 1 - corners.area};
}

} // namespace

void require_valid(const Fluids& fluids) {
    const auto within = [](double value, double low, double high) {
        return value >= low && value <= high;
    };
    if (!within(fluids.tension_N_per_m, 1e-6, 1)) {
        throw InputError("The tension must lie between 0.001 and 1000 mN/m.");
    }
    if (!within(fluids.receding_angle, 0, 89 * units::degree)) {
        throw InputError("The receding angle must lie between 0° and 89°: the rock is water-wet.");
    }
    if (!within(fluids.max_pc_Pa.value_or(1), 1e-3, 1e10)) {
        throw InputError("The largest capillary pressure must lie between 0.001 Pa and 10 GPa.");
    }
}

NetworkFlow simulate_flow(const PoreNetwork& network, const Fluids& fluids, const Job& job) {
    require_valid(fluids);
    const auto flow_of = [&](Stretches Throat::* resistances, const auto& share) {
        return conduct(network, conduit_conductances(network, resistances, share)).flow;
    };
    const auto full = [](int /*element*/) { return 1.0; };
    const double full_flow = flow_of(&Throat::hydraulic_resistances, full);
    NetworkFlow result;
    if (full_flow == 0) {
        return result;
    }
    const double length = network.extent[network.axis];
    const double length_over_area =
        length * length / (network.extent.z * network.extent.y * network.extent.x);
    result.percolates = true;
    result.permeability_m2 = full_flow * length_over_area * network.unit_m * network.unit_m;
    result.formation_factor = 1 / (flow_of(&Throat::electric_resistances, full) * length_over_area);

    std::vector<CrossSection> sections;
    double pore_volume = 0;
    for (int element = 0; element < network.elements(); ++element) {
        sections.emplace_back(network.element(element));
        pore_volume += network.element(element).volume;
    }
    const double pascals = fluids.tension_N_per_m / network.unit_m;
    const Displacement drainage =
        drain(network, sections, fluids.receding_angle,
              fluids.max_pc_Pa.value_or(std::numeric_limits<double>::infinity()) / pascals);
    const std::vector<State> states = choose_states(network, drainage, pore_volume);
    job.report(0.1);

    FlowCurves& curves = result.drainage;
    curves.sw = curves.pc_Pa = curves.krw = curves.krg = std::vector<double>(states.size());
    parallel_each(std::ssize(states), job, [&](Index row) {
        std::vector<Occupancy> fill;
        double water = 0;
        for (int element = 0; element < network.elements(); ++element) {
            fill.push_back(occupancy_in_drainage(drainage, sections[element], element, states[row],
                                                 fluids.receding_angle));
            water += fill.back().water * network.element(element).volume;
        }
        const auto relative = [&](double Occupancy::* share) {
            return flow_of(&Throat::hydraulic_resistances,
                           [&](int element) { return fill[element].*share; }) /
                   full_flow;
        };
        curves.sw[row] = water / pore_volume;
        curves.pc_Pa[row] = states[row].curvature * pascals;
        curves.krw[row] = relative(&Occupancy::water_conductance);
        curves.krg[row] = relative(&Occupancy::gas_conductance);
    });
    return result;
}

} // namespace arenite
