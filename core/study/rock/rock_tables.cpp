#include "study/rock/rock_tables.h"

#include "base/installation.h"

#include "base/text.h"
#include "base/units.h"
#include <cmath>

namespace arenite {

std::string describe_flow_settings(const FlowSettings& settings) {
    const Fluids& fluids = settings.fluids;
    const std::string conditions =
        fluids.pressure_Pa && fluids.temperature_C && fluids.salinity
            ? text(" ({} at {:g} MPa, {:g} C and {:g} wt% salt)", tension_correlation,
                   *fluids.pressure_Pa / units::megapascal, *fluids.temperature_C,
                   100 * *fluids.salinity)
            : "";
    return text(
        "Quasi-static {}, measured from {:g} to {:g} of the length: {:.4g} mN/m{}, {:g} deg "
        "receding, {:g} deg advancing.",
        settings.method == FlowMethod::voxels ? "pore morphology and Stokes flow" : "pore network",
        settings.box.from, settings.box.to, fluids.tension() / units::millinewton_per_metre,
        conditions, fluids.receding_angle / units::degree,
        fluids.advancing_angle() / units::degree);
}

std::string describe_end_points(const EndPoints& points) {
    const std::optional<double> land = points.land_c();
    return text("Critical gas {:.4f}, largest gas {:.4f}, residual gas {:.4f}{}.", points.critical,
                points.largest, points.residual, land ? text(", Land's C {:.3g}", *land) : "");
}

std::string rock_tables(const std::string& source, const NetworkFlow& flow,
                        const FlowSettings& settings, const TableOptions& options) {
    const SaturationRegion rock{source, flow.drainage, flow.imbibition};
    if (const auto limit = settings.fluids.max_pc_Pa; limit && *limit < flow.entry_pc_Pa) {
        throw InputError("Gas crosses this rock only at {:g} Pa, so there is no table with a "
                         "largest Pc ({}) of {:g} Pa. Raise it, or leave it out.",
                         std::ceil(flow.entry_pc_Pa), Key{"max_pc_Pa"}, *limit);
    }
    if (!rock.drains()) {
        throw InputError("{}", flow.percolates
                                   ? "Too little gas enters the rock for a table."
                                   : "No pore path crosses the rock, so there is no table.");
    }
    std::vector<std::string> comments{
        text("{}, from {}: k {:g} mD.", made_by(), source,
             flow.permeability_m2 / units::millidarcy),
        describe_flow_settings(settings),
        text("Gas crosses the rock at a Pc of {:.0f} Pa, and drainage ends at {:.0f} Pa.{}",
             flow.entry_pc_Pa, flow.drainage.pc_Pa.back(),
             settings.bound_water.mercury ? " Pc is tied to the laboratory's curve." : ""),
        text("Saturations are of the total pore volume. Bound water is {:.4f} of it, {}.",
             flow.bound_water.share, flow.bound_water.origin),
        describe_end_points(end_points(flow.drainage, flow.imbibition))};
    if (flow.micro) {
        comments.push_back(describe(*flow.micro, settings.fluids.adhesion()) + ".");
    }
    return saturation_tables({rock}, options, comments);
}

} // namespace arenite
