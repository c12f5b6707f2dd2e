#include "operations/grid_from_log.h"

namespace arenite::operations {

Parameters parameters(LogInterval& interval) {
    return {
        Parameter(&interval.depth_m, "depth_m", "Depth", "The depth in the shifted log.")
            .in("m")
            .no_default(),
        Parameter(
            &interval.base_m, "base_m", "Base",
            "The base of an interval from that depth, which is laid along z as a scaled analogue.")
            .in("m")};
}

GridResult grid_from_log(const WellLog& log, const Conditioning& conditioning,
                         const LogInterval& interval, const Model& model,
                         const GridParameters& wanted, const Job& job) {
    require_in_range(wanted);
    require_in_range(conditioning);
    const ConditionedLog well = condition(log, conditioning);
    const auto [top_m, base_m] = interval;
    GridResult result = make_grid(&model,
                                  base_m ? well.porosity_trend(top_m, *base_m, wanted.cells.z)
                                         : std::vector{well.porosity_at(top_m)},
                                  wanted, job);
    result.provenance.depth_m = top_m;
    result.provenance.calibration = well.describe_calibration();
    result.warnings.add(well.log.warnings);
    if (base_m) {
        const double compression =
            analogue_compression(*base_m - top_m, wanted.cells.z, model.voxel_m);
        result.provenance.scaled_analogue_compression = compression;
        result.warnings.add(
            "scaled_analogue",
            text("This is a scaled analogue: its layers are {:.0f} times thinner than the well's.",
                 compression));
    }
    return result;
}

} // namespace arenite::operations
