#pragma once

#include "base/files.h"
#include "base/job.h"
#include "base/scan.h"

namespace arenite {

/// Reads .nrrd, or .nhdr with its data file, in raw or gzip encoding. Throws InputError.
Scan read_nrrd(const Path& path, const ScanRequest& request = {}, const Job& job = {});

/// The data file that a header names, or the file itself if it holds its samples.
Path nrrd_data_file(const Path& path);

} // namespace arenite
