#include "operations/grid_from_scan.h"

#include "generator/generate.h"

namespace arenite::operations {

GridResult grid_from_scan(const std::string& name, const PoreMask& pores, const Model* model) {
    GridResult result;
    result.provenance.source = name;
    result.grid = Grid(cell_porosity(pores));
    if (const Shape covered = result.grid.shape() * cell_voxels; covered != pores.shape()) {
        result.warnings.add(
            "partial_cells",
            text("The whole cells cover the first {} of {} voxels.", covered, pores.shape()));
    }
    if (model != nullptr) {
        result.warnings.add(extrapolation_warnings(*model, result.grid.porosity));
    }
    return result;
}

} // namespace arenite::operations
