#include "study/demo.h"

#include "base/json.h"
#include "base/npy.h"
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
    return result;
}

} // namespace arenite
