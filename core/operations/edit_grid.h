#pragma once

#include "operations/make_grid.h"
#include "well/laminae.h"

namespace arenite::operations {

enum class Edit : std::uint8_t {
    set,
    add,
    smooth,
    gradient,
    layers,
    variability,
    lock,
    unlock,
    resize,
    laminae,
    cross_beds
};

/// In the order of `cell_properties`.
enum class Property : std::uint8_t { porosity, grain_size, rock_type };

struct GridEdit {
    Edit edit = Edit::set;
    /// In cells. With none, the whole grid.
    std::optional<Box> region = std::nullopt;
    double porosity = 0.2;
    double second_porosity = 0.15;
    double change = 0.02;
    Axis axis = Axis::z;
    Laminae laminae = {};
    FieldOptions field = {};
    Shape cells{4, 4, 4};
    Property property = Property::porosity;
    double grain_size = 1.4;
    double second_grain_size = 0.7;
    Index rock_type = 1;
    Index second_rock_type = 2;
};

Parameters parameters(GridEdit& edit);

/// Locked cells stay as they are. Only natural variability needs the model, which may be null.
/// Throws InputError.
GridResult edit_grid(const Grid& grid, const GridEdit& edit, const Model* model = nullptr,
                     const Job& job = {});

} // namespace arenite::operations
