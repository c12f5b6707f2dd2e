#pragma once

#include "base/files.h"
#include "base/scan.h"
#include "base/slab_sink.h"

namespace arenite {

/// Reads .mha, or .mhd with its data file, plain or compressed. Throws InputError.
Scan read_metaimage(const Path& path, const ScanRequest& request = {}, const Job& job = {});

/// Writes pnextract's input: a header in micrometres, and beside it a .raw file with 0 = pore.
std::unique_ptr<SlabSink> metaimage_sink(const Path& path);

/// The data file that a header names, or the file itself if it holds its samples.
Path metaimage_data_file(const Path& path);

} // namespace arenite
