#pragma once

#include "base/scan.h"
#include "io/volumes/tiff_file.h"

namespace arenite {

/// What the first page of a TIFF file says of the whole: in ImageJ's lines, OME's XML or the JSON
/// of Python's tifffile, and in its resolution.
struct TiffDescription {
    /// Throws InputError if the file holds several channels, times or images.
    TiffDescription(const TiffFile& file, const Path& path);

    std::optional<Index> pages;
    std::optional<double> pore_label;
    /// In x, y, z order. Empty if it is not stated.
    std::vector<double> spacing_m;
};

} // namespace arenite
