#pragma once

#include "base/files.h"
#include "base/job.h"
#include "base/scan.h"

namespace arenite {

/// These read one picture as a scan of one slice, with the top row first. Samples are the stored
/// values, whatever the palette. Colour is read only if it is grey. They throw InputError.
Scan read_png(const Path& path);
Scan read_bmp(const Path& path);

/// Whether a file of this kind may be part of the scan in its folder.
bool is_read_from_folder(const Path& file);

/// Reads a folder's numbered TIFF, PNG or BMP slices, its DICOM series or its NetCDF blocks. Throws
/// InputError that names a missing slice or an odd one.
Scan read_slice_folder(const Path& folder, const ScanRequest& request = {}, const Job& job = {});

} // namespace arenite
