#pragma once

#include "base/files.h"
#include "base/scan.h"
#include "base/slab_sink.h"

namespace arenite {

/// Reads a folder of slices, or a file in the format that its extension names. Throws InputError.
Scan read_scan(const Path& path, const ScanRequest& request = {}, const Job& job = {});

/// Whether the file has no header, so that reading it takes a RawLayout.
bool is_raw(const Path& path);

/// A sink for the format that the extension names. Throws InputError if there is none, or if the
/// file cannot be written.
std::unique_ptr<SlabSink> volume_sink(const Path& path);

/// Throws InputError if writing the volume `output` would replace the scan `input`, one of its
/// slices, or the data file that its header names.
void require_distinct_volumes(const Path& input, const Path& output);

} // namespace arenite
