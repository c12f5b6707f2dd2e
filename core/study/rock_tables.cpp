#include "study/rock_tables.h"

#include "base/installation.h"

#include <format>

namespace arenite {

Fluids for_tables(Fluids fluids) {
    fluids.max_pc_Pa = fluids.max_pc_Pa.value_or(default_table_pc_Pa);
    return fluids;
}

std::string describe_table_fluids(const Fluids& fluids) {
    return std::format("Quasi-static pore network: {:g} mN/m, {:g} deg receding, {:g} deg "
                       "advancing. Drainage ends by a Pc of {:g} Pa.",
                       fluids.tension_N_per_m / units::millinewton_per_metre,
                       fluids.receding_angle / units::degree,
                       fluids.advancing_angle / units::degree,
                       fluids.max_pc_Pa.value_or(default_table_pc_Pa));
}

bool write_rock_tables(const Path& path, const std::string& source, const NetworkFlow& flow,
                       const Fluids& fluids, const TableOptions& options) {
    const SaturationRegion rock{source, flow.drainage.curves, flow.imbibition.curves};
    if (!rock.drains()) {
        return false;
    }
    const std::vector<std::string> comments{
        text(made_by(), ", from ", source, ": k ", flow.permeability_m2 / units::millidarcy,
             " mD."),
        describe_table_fluids(fluids), "Saturations are of the pore space that the scan resolves."};
    write_file(path, saturation_tables({rock}, options, comments));
    return true;
}

} // namespace arenite
