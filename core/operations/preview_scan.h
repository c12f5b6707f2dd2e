#pragma once

#include "morphology/segmentation.h"
#include "operations/import_scan.h"

namespace arenite::operations {

// A look at part of a scan, quick enough to follow the user's choices before it is imported.

/// One whole slice, denoised if the options say so. Throws InputError.
Array3<float> sample_slice(const Path& path, const ImportOptions& options, Index z, Shape whole,
                           const Job& job);

struct ScanSample {
    GreyHistogram histogram;
    /// Empty for a greyscale scan.
    std::vector<Label> labels;
    /// How many of the crop's slices were read.
    Index slices = 0;
};

/// Of the crop, which the options must have: all of a small one, or evenly spaced slices.
ScanSample sample_scan(const Path& path, const ImportOptions& options, const Job& job);

} // namespace arenite::operations
