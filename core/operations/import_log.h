#pragma once

#include "base/result.h"
#include "io/logs/log_files.h"
#include "well/conditioning.h"

namespace arenite::operations {

struct LogResult : Result {
    WellLog log;
};

/// From LAS, CSV or a project. Throws InputError.
LogResult import_log(const Path& path, const LogRequest& request = {});

/// A table of core plugs.
struct PlugFile {
    Path file = {};
    std::string curve = {};
};

Parameters parameters(PlugFile& plugs);

struct Plugs : Result {
    std::vector<Tie> ties;
};

/// A tie for each row that has a porosity. With no file there are none. Throws InputError.
Plugs import_plugs(const PlugFile& plugs);

} // namespace arenite::operations
