#pragma once

#include "project/project.h"

namespace arenite {

/// By the extension and, for .npy and .csv, by what the file holds. Anything else is a scan.
ItemKind kind_of_file(const Path& path);

} // namespace arenite
