#pragma once

#include "base/files.h"
#include "base/scan.h"
#include "base/slab_sink.h"

namespace arenite {

/// Reads a stack with one z slice a page, or ImageJ's large stack with one directory. Samples are
/// the stored values, whatever the palette or photometric tag says. The voxel size is taken from
/// ImageJ's or OME's description, or from a resolution finer than any printer's. Throws InputError.
Scan read_tiff(const Path& path, const ScanRequest& request = {}, const Job& job = {});

/// Writes 8-bit pages with 1 = pore. The description holds the voxel size as ImageJ reads it, the
/// pore label, and the provenance.
std::unique_ptr<SlabSink> tiff_sink(const Path& path);

} // namespace arenite
