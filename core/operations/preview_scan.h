#pragma once

#include "operations/segment_scan.h"

namespace arenite::operations {

/// A scan in memory, to follow the user's choices before it is imported.
struct ScanOverview {
    /// The file's voxels that it covers, of which it has every `step`-th along each axis.
    Box region;
    Index step = 1;
    Scan scan = {};

    /// From the file's voxels to its own, and back.
    [[nodiscard]] Box own(const Box& in_file) const;
    [[nodiscard]] Box in_file(const Box& own) const;
};

/// All of a scan that is small enough to be held whole, or else its crop.
Box overview_region(Shape whole, const Box& crop);

/// Throws InputError.
ScanOverview read_overview(const Path& path, const ImportOptions& options, const Box& region,
                           const Job& job);

/// The crop of the overview, filtered as the options say. Throws InputError.
Segmentation preview_segmentation(const ScanOverview& overview, const ImportOptions& options,
                                  const Job& job);

} // namespace arenite::operations
