#include "study/demo.h"

#include "base/json.h"
#include "base/npy.h"
#include "base/random.h"
#include "io/log_files.h"
#include "io/tables.h"
#include "io/volume_files.h"
#include "study/summary.h"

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

DemoResult write_demo(const Model& model, const Path& folder, const GenerationOptions& options,
                      const Job& job) {
    make_folder(folder);
    const auto sink = volume_sink(folder / "rock.tif");

    const PorosityGrid grid = demo_grid(model);
    const auto [rock, report] = generate(model, grid, options, job.part(0, 0.85));
    DemoResult result{summarise(rock, Axis::z, {}, job.part(0.85, 1)),
                      mean_misfit(grid, cell_porosity(*rock.pores))};

    write_volume(*rock.pores, {rock.pores->shape(), rock.voxel_m, report.provenance}, *sink);
    write_npy(folder / "grid.npy", grid);
    write_s2_csv(folder / "s2.csv", result.summary.s2, rock.voxel_m);
    write_flow_csv(folder / "kr.csv", result.summary.drainage, result.summary.imbibition);
    Json summary{{"provenance", Json::parse(report.provenance)}, {"generated", result.summary}};
    if (model.training_rock) {
        summary["training_rock"] = *model.training_rock;
    }
    write_file(folder / "summary.json", to_text(summary, 2) + '\n');
    write_log(folder / "synthetic.las", demo_log(model), "Synthetic: no well was measured.");
    Json study{{"log", "synthetic.las"}};
    study.update(to_json(demo_study()));
    write_file(folder / "study.json", to_text(study, 2) + '\n');
    return result;
}

} // namespace arenite
