#pragma once

#include "base/result.h"
#include "io/logs/log_files.h"
#include "well/porosity_curve.h"

namespace arenite::operations {

struct LogResult : Result {
    WellLog log;
};

/// From LAS, CSV or a project. Throws InputError.
LogResult import_log(const Path& path, const LogRequest& request = {});

} // namespace arenite::operations
