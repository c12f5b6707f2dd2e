#pragma once

#include "base/files.h"
#include "base/job.h"
#include "base/scan.h"

#include <functional>

namespace arenite {

/// Fills a buffer from an offset of the data. Offsets only rise. Throws InputError.
using ReadBytes = std::function<void(Index, std::span<char>)>;

/// Reads the rows of `crop` and no others. Throws InputError.
Scan read_samples(const ReadBytes& read, const RawLayout& layout, const std::optional<Box>& crop,
                  const Job& job);

/// The same from a file. Throws InputError, with both sizes, unless its length fits the layout.
Scan read_raw(const Path& path, const RawLayout& layout, const std::optional<Box>& crop = {},
              const Job& job = {});

} // namespace arenite
