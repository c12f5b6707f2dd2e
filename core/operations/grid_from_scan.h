#pragma once

#include "generator/model.h"
#include "operations/import_grid.h"

namespace arenite::operations {

/// The total porosity of each whole cell, from the scan's origin. With a model, cells outside its
/// range draw a warning. Throws InputError if there is no whole cell.
GridResult grid_from_scan(const NamedRock& scan, const Model* model = nullptr);

} // namespace arenite::operations
