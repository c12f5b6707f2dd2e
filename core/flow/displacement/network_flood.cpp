#include "flow/displacement/network_flood.h"

#include <numeric>

namespace arenite {

namespace {

std::optional<double> to_curvature(std::optional<double> pc_Pa, double pascals) {
    return pc_Pa ? std::optional(*pc_Pa / pascals) : std::nullopt;
}

/// Microporous rock has no narrowest throat at which drainage could end, so it ends as a table
/// does.
std::optional<double> largest_pc(FlowSettings settings, const Medium& medium,
                                 double crossing_pc_Pa) {
    settings.for_table |= medium.network().has_darcy_elements();
    return settings.largest_pc(crossing_pc_Pa);
}

} // namespace

NetworkFlood::NetworkFlood(const Medium& medium, const FlowSettings& settings,
                           double permeability_m2)
    : pascals_(settings.fluids.tension() / medium.network().unit_m),
      entry_pc_Pa_(pascals_ * crossing_curvature(medium, settings.fluids.receding_angle)),
      advancing_angle_(settings.fluids.advancing_angle()),
      permeability_(permeability_m2 / (medium.network().unit_m * medium.network().unit_m)),
      box_(medium, settings.box),
      drainage_(medium, settings.box.flood(), settings.fluids.receding_angle,
                to_curvature(largest_pc(settings, medium, entry_pc_Pa_), pascals_)) {}

ResolvedPores resolved_pores(const Medium& medium, double permeability_m2) {
    const PoreNetwork& network = medium.network();
    std::vector<int> all(medium.elements());
    std::iota(all.begin(), all.end(), 0);
    double connected = 0;
    percolate(medium, all, WayOut::by_both_ends,
              [&](int element, std::size_t, bool) { connected += medium.volume(element); });
    const double volume = medium.pore_volume();
    return {.porosity = volume / (network.extent.z * network.extent.y * network.extent.x),
            .permeability_m2 = permeability_m2,
            .narrowest_throat_m =
                std::ranges::min(network.throats, {}, &Throat::radius).radius * network.unit_m,
            .isolated_share = 1 - connected / volume,
            .clay_share = network.bound_water_volume / (volume + network.bound_water_volume),
            .has_microporous_phase = network.has_darcy_elements()};
}

} // namespace arenite
