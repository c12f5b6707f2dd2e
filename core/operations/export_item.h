#pragma once

#include "project/project.h"

namespace arenite::operations {

/// Writes an item in the format that the extension names: a scan or rock as a volume, a grid as
/// .npy or .csv, a log as .las or .csv, a model as .safetensors, and a result as .json.
void export_item(const Item& item, const Path& path, const Job& job = {});

/// Writes one of files_of() a result. Throws InputError, listing them, if it has no such file.
void export_file(const Item& result, const std::string& file, const Path& path);

} // namespace arenite::operations
