#pragma once

#include "base/grid.h"

namespace arenite {

/// A row for each cell, under a header that names z, y, x and porosity in any order. Throws
/// InputError with a clause that names the line.
PorosityGrid parse_grid_csv(std::string_view content);

/// These take .npy or .csv, and throw InputError.
PorosityGrid read_grid(const Path& path);
void write_grid(const Path& path, const PorosityGrid& grid);
/// Throws the InputError that write_grid() would, but at once.
void require_grid_output(const Path& path);

} // namespace arenite
