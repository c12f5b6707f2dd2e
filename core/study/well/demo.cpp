#include "study/well/demo.h"

#include "base/random.h"

namespace arenite {

PorosityGrid demo_grid(const Model& model) {
    const CellStatistics& cells = model.cells;
    PorosityGrid grid({4, 4, 4});
    for_each_point(grid.shape(), [&](Point at) {
        grid[at] = std::clamp(cells.mean + (at.z % 2 == 0 ? -1.5 : 1.5) * cells.deviation,
                              cells.lowest, cells.highest);
    });
    return grid;
}

WellLog demo_log(const Model& model) {
    constexpr double step_m = 0.125;
    WellLog log{"Synthetic demo well",
                {},
                {{"PHIT", "V/V", "Synthetic porosity"}, {"GR", "gAPI", "Synthetic gamma ray"}}};
    Random random(1);
    double wander = 0;
    for (int sample = 0; sample <= 320; ++sample) {
        const double depth = 1500 + step_m * sample;
        const bool upper = depth >= 1504 && depth < 1519;
        const bool lower = depth >= 1523 && depth < 1537;
        wander = 0.85 * wander + 0.005 * random.normal();
        // The upper sand coarsens upward. Shale reads as porous on a neutron log.
        const double trend = upper ? 0.025 - 0.002 * (depth - 1504) : lower ? -0.025 : 0.06;
        log.depth_m.push_back(depth);
        log.curves[0].values.push_back(std::round((model.cells.mean + trend + wander) * 1e4) / 1e4);
        log.curves[1].values.push_back(
            std::round((upper || lower ? 32 : 115) - 400 * wander + 2 * random.normal()));
    }
    return log;
}

StudySettings demo_study() {
    return {.conditioning = {.porosity = {"PHIT"}, .shale_curve = "GR", .shale_cutoff = 75},
            .zones = {{"Upper sand", 1502, 1521}, {"Lower sand", 1521, 1539}},
            .levels = 3,
            .realisations = 3,
            .cells = {3, 3, 3}};
}

} // namespace arenite
