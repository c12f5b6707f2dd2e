#include "study/well/permeability_log.h"

namespace arenite {

WellLog permeability_log(const StudyPlan& plan, const std::vector<ModelRock>& rocks,
                         const NetRock& net, const std::vector<double>& satnums) {
    const ConditionedLog& well = plan.log;
    WellLog log{plan.guides.well,
                well.log.depth_m,
                {{"PHI_LOG", "V/V", "Porosity from " + well.log.curve},
                 {"PHI_CT", "V/V", "CT-resolved porosity"},
                 {"PERM_P10", "mD", "Horizontal permeability of a plug, low"},
                 {"PERM", "mD", "Horizontal permeability of a plug, median"},
                 {"PERM_P90", "mD", "Horizontal permeability of a plug, high"},
                 {"PERM_V", "mD", "Vertical permeability, median"},
                 {"ZONE", "", "Counted from 1"},
                 {"EXTRAP", "", "1 where porosity is over 0.03 from that of every training scan"},
                 {"PHI_TOTAL", "V/V", "Total porosity, tied to the plugs"},
                 {"SWB", "V/V", "Bound water as a share of the pore volume"},
                 {"PORE_SIZE", "", "Relative to the rock of the model"},
                 {"SATNUM", "", "The number of the drainage table"},
                 {"STATUS", "", "0 net, 1 shale, 2 gap, 3 bad value, 4 out of range"}},
                plan.guides.uwi};
    for (LogCurve& curve : log.curves) {
        curve.values.assign(log.depth_m.size(), gap);
    }
    const auto values = [&](std::string_view name) -> std::vector<double>& {
        return std::ranges::find(log.curves, name, &LogCurve::name)->values;
    };
    values("PHI_LOG") = well.log.porosity;
    values("SATNUM") = satnums;
    for (std::size_t zone = 0; zone < plan.zones.size(); ++zone) {
        const ZonePlan& planned = plan.zones[zone];
        for (const Inventory::Sample& sample : planned.inventory.all) {
            values("ZONE")[sample.place] = static_cast<double>(zone + 1);
            values("STATUS")[sample.place] = static_cast<double>(sample.as);
        }
        for (const NetSample& sample : net.zones[zone].samples) {
            const double resolved = sample.resolved_porosity();
            const auto [low, median, high] = sample.kh_mD;
            for (const auto& [name, value] :
                 {std::pair<std::string_view, double>("PHI_CT", resolved),
                  {"PERM_P10", low},
                  {"PERM", median},
                  {"PERM_P90", high},
                  {"PERM_V", median * net.zones[zone].anisotropy},
                  {"EXTRAP", plan.rocks[planned.rock].model->cells.extrapolates(resolved) ? 1 : 0},
                  {"PHI_TOTAL", sample.porosity},
                  {"SWB", sample.bound_water},
                  {"PORE_SIZE", rocks[planned.rock].pore_size(resolved, median)}}) {
                values(name)[sample.place] = value;
            }
        }
    }
    return log;
}

} // namespace arenite
