#include "operations/regenerate.h"

#include "base/fields.h"

namespace arenite::operations {

GenerationReport regenerate(const Model& model, const NamedRock& old, const Grid& grid,
                            const Box& region, const GenerateParameters& generation, SlabSink& sink,
                            const Job& job) {
    require_cell_side(grid.cell_side, "the grid");
    auto [rock, report] = arenite::regenerate(model, old.rock, grid, region, generation.resolved(),
                                              job.part(0, 0.97));
    report.provenance.regenerated_from = old.name;
    report.provenance.regenerated_cells = arenite::describe(region);
    // A cell's porosity is met to the nearest voxel, of 64³.
    constexpr double tolerance = 1e-5;
    const PorosityGrid achieved = cell_porosity(rock);
    for_each_point(grid.shape(), [&](Point at) {
        if (std::abs(achieved[at] - grid.porosity[at]) > tolerance) {
            report.warnings.add(
                grid_differs_outside,
                "Outside the region, these cells do not have the grid's porosity (z, y, x):",
                text("({}, {}, {})", at.z, at.y, at.x));
        }
    });
    write_volume(rock.labels(), {rock.shape(), rock.voxel_m(), to_json(report.provenance)}, sink,
                 job.part(0.97, 1, "Writing"));
    return report;
}

} // namespace arenite::operations
