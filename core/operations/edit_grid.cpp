#include "operations/edit_grid.h"

#include "generator/generate.h"
#include "well/grid_edits.h"

namespace arenite::operations {

namespace {

Grid edited(const Grid& grid, const Box& box, const GridEdit& edit, const Model* model,
            const Job& job) {
    const auto chosen = static_cast<std::size_t>(edit.property);
    const CellProperty& property = cell_properties.at(chosen);
    const double first =
        std::array{edit.porosity, edit.grain_size, static_cast<double>(edit.rock_type)}.at(chosen);
    const double second = std::array{edit.second_porosity, edit.second_grain_size,
                                     static_cast<double>(edit.second_rock_type)}
                              .at(chosen);
    switch (edit.edit) {
    case Edit::set:
        return filled(grid, box, first, property);
    case Edit::add:
        return raised(grid, box, edit.change, property);
    case Edit::smooth:
        return smoothed(grid, box, property);
    case Edit::gradient:
        return graded(grid, box, edit.axis, first, second, property);
    case Edit::layers:
        return layered(grid, box, edit.axis, edit.laminae.thickness, first, second, property);
    case Edit::laminae:
        return laminated(grid, box, edit.laminae, property);
    case Edit::cross_beds:
        return cross_bedded(grid, box, edit.laminae, property);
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

void require_meaningful(const GridEdit& edit) {
    constexpr std::array of_rock_types{Edit::set, Edit::layers, Edit::lock, Edit::unlock,
                                       Edit::resize};
    if (edit.property == Property::rock_type && !std::ranges::contains(of_rock_types, edit.edit)) {
        throw InputError(
            "A rock type is a name and not an amount, so it can only be set or layered.");
    }
    if (edit.property != Property::porosity && edit.edit == Edit::variability) {
        throw InputError("Natural variability is of porosity alone.");
    }
}

/// The first and the second value of each property.
Parameters value_parameters(GridEdit& edit, const std::function<bool()>& takes_one,
                            const std::function<bool()>& takes_two) {
    const auto pair = [&](Property property, Parameter first, Parameter second) {
        const auto when = [&edit, property](const std::function<bool()>& takes) {
            return [&edit, property, takes] { return edit.property == property && takes(); };
        };
        return Parameters{first.only_if(when(takes_one)), second.only_if(when(takes_two))};
    };
    const auto grain = [](double& value, const char* key, const char* label, const char* help) {
        return Parameter(&value, key, label, help)
            .from(grain_size_property.lowest, grain_size_property.highest, 0.1);
    };
    const auto type = [](Index& value, const char* key, const char* label, const char* help) {
        return Parameter(&value, key, label, help).from(0, max_rock_types);
    };
    return joined(
        {pair(Property::porosity,
              porosity_parameter(&edit.porosity, "porosity", "Porosity",
                                 "The porosity to set, the first of two, or the mean"),
              porosity_parameter(
                  &edit.second_porosity, "second_porosity", "Second",
                  "The porosity at the far end of a gradient, or of every other layer")),
         pair(Property::grain_size,
              grain(edit.grain_size, "grain_size", "Grain size",
                    "The grain size to set, or the first of two, relative to that of the model's "
                    "scans."),
              grain(edit.second_grain_size, "second_grain_size", "Second",
                    "The grain size at the far end of a gradient, or of every other layer.")),
         pair(Property::rock_type,
              type(edit.rock_type, "rock_type", "Rock type",
                   "The number of the model's scan that the cells are to be like, or 0 for any."),
              type(edit.second_rock_type, "second_rock_type", "Second",
                   "The rock type of every other layer."))});
}

Parameters dip_parameters(Laminae& laminae) {
    return {Parameter(&laminae.contrast, "contrast", "Contrast",
                      "The ratio of a coarse lamina's value to a fine one's. The cells' present "
                      "values are multiplied and divided by its root.")
                .from(1, 4, 0.1),
            Parameter(&laminae.dip_degrees, "lamina_dip_deg", "Dip",
                      "The angle of the laminae to the horizontal.")
                .in("°")
                .from(0, 90, 5),
            Parameter(&laminae.azimuth_degrees, "lamina_azimuth_deg", "Towards",
                      "The direction in which the laminae run to higher z, from x towards y.")
                .in("°")
                .from(0, 360, 15)};
}

} // namespace

Parameters parameters(GridEdit& edit) {
    const auto in = [&](const std::vector<Edit>& edits) {
        return [&edit, edits] { return std::ranges::contains(edits, edit.edit); };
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
                      {"resize", "Resize the grid"},
                      {"laminae", "Dipping laminae"},
                      {"cross_beds", "Cross-beds"}}),
          Parameter(Parameter::Enumerated(edit.property), "property", "Property",
                    "The property of the cells that is edited.")
              .among({{"porosity"}, {"grain_size"}, {"rock_type"}}),
          Parameter(&edit.region, "region", "Region",
                    "The cells to edit, as z0:z1,y0:y1,x0:x1. Its ends are excluded.")
              .otherwise("All")
              .only_if(std::not_fn(in({Edit::resize})))},
         value_parameters(edit, in({Edit::set, Edit::gradient, Edit::layers, Edit::variability}),
                          two_values),
         {Parameter(&edit.change, "change", "Change",
                    "What is added to the porosity, as a fraction, or to the grain size.")
              .from(-1, 1, 0.01)
              .only_if(in({Edit::add})),
          axis_parameter(edit.axis, "Along", "The axis along which a gradient or layers change.")
              .only_if(two_values),
          Parameter(&edit.laminae.thickness, "thickness", "Thickness",
                    "The thickness of each layer or lamina.")
              .in("cells")
              .from(1, 1000)
              .only_if(in({Edit::layers, Edit::laminae, Edit::cross_beds})),
          Parameter(&edit.laminae.set_thickness, "set_thickness", "Set",
                    "The thickness of each set of cross-beds, with its bottomset of one cell.")
              .in("cells")
              .from(2, 1000)
              .only_if(in({Edit::cross_beds})),
          cells_parameter(edit.cells, "a resized grid").only_if(in({Edit::resize}))},
         only_if(in({Edit::laminae, Edit::cross_beds}), dip_parameters(edit.laminae)),
         only_if(in({Edit::variability}), parameters(edit.field))});
}

GridResult edit_grid(const Grid& grid, const GridEdit& edit, const Model* model, const Job& job) {
    require_in_range(edit);
    require_meaningful(edit);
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
