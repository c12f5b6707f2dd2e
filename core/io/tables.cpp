#include "io/tables.h"

#include "base/units.h"

#include <format>

namespace arenite {

void write_flow_csv(const Path& path, const FlowCurves& drainage, const FlowCurves& imbibition) {
    std::string table = "process,sw,pc_Pa,krw,krg\n";
    const auto add = [&](const char* process, const FlowCurves& curves) {
        for (std::size_t row = 0; row < curves.sw.size(); ++row) {
            table += std::format("{},{:.9g},{:.9g},{:.9g},{:.9g}\n", process, curves.sw[row],
                                 curves.pc_Pa[row], curves.krw[row], curves.krg[row]);
        }
    };
    add("drainage", drainage);
    add("imbibition", imbibition);
    write_file(path, table);
}

void write_s2_csv(const Path& path, const TwoPointCurves& curves, double voxel_m) {
    const auto& [z, y, x] = curves.along;
    std::string table = "lag_voxels,lag_um,s2_x,s2_y,s2_z,s2_radial\n";
    for (std::size_t lag = 0; lag < std::max({z.size(), y.size(), x.size()}); ++lag) {
        table +=
            std::format("{},{:.9g}", lag, static_cast<double>(lag) * voxel_m / units::micrometre);
        for (const auto* curve : {&x, &y, &z, &curves.radial}) {
            table += lag < curve->size() ? std::format(",{:.9g}", (*curve)[lag]) : ",";
        }
        table += '\n';
    }
    write_file(path, table);
}

} // namespace arenite
