#pragma once

#include "base/raw.h"

namespace arenite {

/// Reads samples from a zlib or gzip stream that starts at the byte `start` of a file.
Scan read_deflated(const Path& path, Index start, const RawLayout& layout,
                   const std::optional<Box>& crop, const Job& job);

} // namespace arenite
