#pragma once

#include "io/logs/log_files.h"
#include "operations/import_scan.h"
#include "project/project.h"

namespace arenite::operations {

struct ItemReading {
    ImportOptions volume = {};
    LogRequest log = {};
};

/// A file as an item for a project, named for its source. A result is any JSON object. Throws
/// InputError.
Item import_item(ItemKind kind, const Path& path, const ItemReading& reading = {},
                 const Job& job = {});

} // namespace arenite::operations
