#include "operations/make_grid.h"

#include "generator/generate.h"

namespace arenite::operations {

namespace {

void fix_cells(Grid& grid, const std::vector<double>& fixed) {
    for (std::size_t first = 0; first < fixed.size(); first += 4) {
        const auto place = [&](std::size_t axis) {
            return first + 4 > fixed.size()
                       ? -1
                       : static_cast<Index>(std::clamp(fixed[first + axis], -1.0, 1e6));
        };
        const Point cell{place(0), place(1), place(2)};
        if (!Box{{}, grid.shape()}.contains(cell)) {
            throw InputError("{} takes Z,Y,X,POROSITY, for a cell of the grid counted from 0.",
                             Key{"fix"});
        }
        require_porosity(fixed[first + 3]);
        grid.porosity[cell] = fixed[first + 3];
        grid.locked[cell] = 1;
    }
}

} // namespace

Parameters parameters(GridParameters& grid) {
    return joined(
        {{cells_parameter(grid.cells, "the grid"),
          Parameter(&grid.uniform, "uniform", "Uniform",
                    "Give every cell the mean. Otherwise the cells vary as those of the model's "
                    "scans do.")},
         parameters(grid.field),
         {Parameter(&grid.fixed, "fix", "Fixed cells",
                    "A cell that keeps a value, as Z,Y,X,POROSITY. It may be repeated.")}});
}

const Model& require_model(const Model* model) {
    if (model == nullptr) {
        throw InputError("Natural variability comes from a model's scans, and there is no model.");
    }
    return *model;
}

GridResult make_grid(const Model* model, const std::vector<double>& means,
                     const GridParameters& wanted, const Job& job) {
    require_in_range(wanted);
    std::ranges::for_each(means, require_porosity);
    GridResult result;
    Grid& grid = result.grid = Grid(uniform_grid(wanted.cells, 0));
    for_each_point(grid.shape(),
                   [&](Point at) { grid.porosity[at] = means.at(means.size() == 1 ? 0 : at.z); });
    fix_cells(grid, wanted.fixed);
    if (!wanted.uniform) {
        grid.porosity = simulate_grid(grid, means, require_model(model).cells, wanted.field, job);
        result.provenance.seed = wanted.field.seed;
    }
    if (model != nullptr) {
        const bool extrapolated = model->cells.extrapolates(mean_porosity(grid.porosity));
        result.provenance.extrapolated = extrapolated;
        if (extrapolated) {
            result.warnings.add("extrapolated_mean",
                                "The mean porosity is extrapolated: it is over 0.03 from that of "
                                "every scan that the model has seen.");
        }
        result.warnings.add(extrapolation_warnings(*model, grid.porosity));
    }
    return result;
}

} // namespace arenite::operations
