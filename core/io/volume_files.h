#pragma once

#include "base/files.h"
#include "base/scan.h"
#include "base/slab_sink.h"

namespace arenite {

/// Reads a volume in the format that its extension names. Throws InputError.
Scan read_scan(const Path& path, const std::optional<Box>& crop = {}, const Job& job = {});

/// A sink for the format that the extension names. Throws InputError if there is none, or if the
/// file cannot be written.
std::unique_ptr<SlabSink> volume_sink(const Path& path);

} // namespace arenite
