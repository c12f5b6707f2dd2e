#pragma once

#include "operations/generate.h"

namespace arenite::operations {

/// The kind of the warning that cells outside the region do not have the grid's porosity.
inline constexpr const char* grid_differs_outside = "grid_differs_outside_region";

/// Draws the cells of `region` again for the grid, and keeps the rock around them. Throws
/// InputError unless the rock has the grid's size and the model's voxels.
GenerationReport regenerate(const Model& model, const NamedRock& old, const Grid& grid,
                            const Box& region, const GenerateParameters& generation, SlabSink& sink,
                            const Job& job = {});

} // namespace arenite::operations
