#pragma once

#include "base/grid.h"
#include "base/result.h"

namespace arenite::operations {

struct GridResult : Result {
    Grid grid;
};

void fields(Fields& field, GridResult& made);
std::string describe(const GridResult& made);

/// From .npy, .csv or a project. Throws InputError.
GridResult import_grid(const Path& path);

} // namespace arenite::operations
