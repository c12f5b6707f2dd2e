#pragma once

#include "base/files.h"

#include <vector>

namespace arenite {

struct SliceSeries {
    /// In the order of their numbers.
    std::vector<Path> files;
    /// From one number to the next.
    double step = 1;
};

/// The numbered TIFF, PNG or BMP pictures among a folder's files. `wanted` picks one of several
/// series, as in "s_#.tif". Throws InputError that names a missing slice.
SliceSeries find_slices(const Path& folder, const std::vector<Path>& files,
                        const std::string& wanted);

} // namespace arenite
