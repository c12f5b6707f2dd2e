#include "operations/edit_grid.h"

#include "generator/generate.h"
#include "well/grid_edits.h"

namespace arenite::operations {

namespace {

Grid edited(const Grid& grid, const Box& box, const GridEdit& edit, const Model* model,
            const Job& job) {
    switch (edit.edit) {
    case Edit::set:
        return filled(grid, box, edit.porosity);
    case Edit::add:
        return raised(grid, box, edit.change);
    case Edit::smooth:
        return smoothed(grid, box);
    case Edit::gradient:
        return graded(grid, box, edit.axis, edit.porosity, edit.second_porosity);
    case Edit::layers:
        return layered(grid, box, edit.axis, edit.thickness, edit.porosity, edit.second_porosity);
    case Edit::variability:
        return overlaid(grid, box.begin,
                        simulate_grid(grid.crop(box), {edit.porosity}, require_model(model).cells,
                                      edit.field, job));
    case Edit::lock:
    case Edit::unlock:
        return with_locks(grid, box, edit.edit == Edit::lock);
    case Edit::resize:
        break;
    }
    return resized(grid, edit.cells);
}

} // namespace

Parameters parameters(GridEdit& edit) {
    const auto in = [&](const std::vector<Edit>& edits) {
        return [&edit, edits] { return std::ranges::count(edits, edit.edit) > 0; };
    };
    const auto two_values = in({Edit::gradient, Edit::layers});
    return joined(
        {{Parameter(Parameter::Enumerated(edit.edit), "edit", "Edit",
                    "What to do with the cells. Locked ones stay as they are.")
              .among({{"set", "Set"},
                      {"add", "Add"},
                      {"smooth", "Smooth"},
                      {"gradient", "Gradient"},
                      {"layers", "Layers"},
                      {"variability", "Natural variability"},
                      {"lock", "Lock"},
                      {"unlock", "Unlock"},
                      {"resize", "Resize the grid"}}),
          Parameter(&edit.region, "region", "Region",
                    "The cells to edit, as z0:z1,y0:y1,x0:x1. Its ends are excluded.")
              .otherwise("All")
              .only_if(std::not_fn(in({Edit::resize}))),
          porosity_parameter(&edit.porosity, "porosity", "Porosity",
                             "The porosity to set, the first of two, or the mean")
              .only_if(in({Edit::set, Edit::gradient, Edit::layers, Edit::variability})),
          porosity_parameter(&edit.second_porosity, "second_porosity", "Second",
                             "The porosity at the far end of a gradient, or of every other layer")
              .only_if(two_values),
          Parameter(&edit.change, "change", "Change",
                    "What is added to the porosity, as a fraction.")
              .from(-1, 1, 0.01)
              .only_if(in({Edit::add})),
          axis_parameter(edit.axis, "Along", "The axis along which a gradient or layers change.")
              .only_if(two_values),
          Parameter(&edit.thickness, "thickness", "Thickness", "The thickness of each layer.")
              .in("cells")
              .from(1, 1000)
              .only_if(in({Edit::layers})),
          cells_parameter(edit.cells, "a resized grid").only_if(in({Edit::resize}))},
         only_if(in({Edit::variability}), parameters(edit.field))});
}

GridResult edit_grid(const Grid& grid, const GridEdit& edit, const Model* model, const Job& job) {
    require_in_range(edit);
    const Box box = edit.region.value_or(Box{{}, grid.shape()});
    require_region(box, grid.shape());
    GridResult result;
    result.grid = edited(grid, box, edit, model, job);
    if (model != nullptr) {
        result.warnings = extrapolation_warnings(*model, result.grid.porosity);
    }
    return result;
}

} // namespace arenite::operations
