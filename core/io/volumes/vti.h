#pragma once

#include "base/files.h"
#include "base/scan.h"
#include "base/slab_sink.h"

namespace arenite {

/// Reads one scalar array, on points or on cells, of VTK's XML image data. Throws InputError.
Scan read_vti(const Path& path, const ScanRequest& request = {}, const Job& job = {});

/// Writes the point array `pores`, with the spacing in micrometres, and the provenance as a field.
std::unique_ptr<SlabSink> vti_sink(const Path& path);

} // namespace arenite
