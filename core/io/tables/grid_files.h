#pragma once

#include "base/grid.h"
#include "base/warnings.h"

namespace arenite {

/// A row for each cell, under a header that names z, y, x and porosity in any order, and may name
/// grain_size and rock_type. A warning names any other column. Throws InputError with a clause that
/// names the line.
Grid parse_grid_csv(std::string_view content, Warnings* warnings = nullptr);

/// These take .npy or .csv, and throw InputError. A .npy file holds only porosity.
Grid read_grid(const Path& path, Warnings* warnings = nullptr);
void write_grid(const Path& path, const Grid& grid);
/// Throws the InputError that write_grid() would, but at once.
void require_grid_output(const Path& path);

} // namespace arenite
