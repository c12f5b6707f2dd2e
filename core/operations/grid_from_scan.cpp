#include "operations/grid_from_scan.h"

#include "generator/generate.h"

namespace arenite::operations {

GridResult grid_from_scan(const NamedRock& scan, const Model* model) {
    const Rock rock = scan.rock.with(
        scan.rock.micro().or_else(model != nullptr ? model->micro : Microporosity()));
    require_total_porosity(rock);
    GridResult result;
    result.provenance.source = scan.name;
    result.grid = Grid(cell_porosity(rock));
    if (const Shape covered = result.grid.shape() * cell_voxels; covered != rock.shape()) {
        result.warnings.add(
            "partial_cells",
            text("The whole cells cover the first {} of {} voxels.", covered, rock.shape()));
    }
    if (model != nullptr) {
        result.warnings.add(extrapolation_warnings(*model, result.grid.porosity));
    }
    return result;
}

} // namespace arenite::operations
