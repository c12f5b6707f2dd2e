#pragma once

#include "project/project.h"

namespace arenite {

/// Writes an item in the format that the extension names: a scan or rock as a volume, a grid as
/// .npy or .csv, a log as .las or .csv, a model as .safetensors, and a result as .json.
void export_item(const Item& item, const Path& path, const Job& job = {});

} // namespace arenite
