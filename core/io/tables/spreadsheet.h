#pragma once

#include "base/array3.h"
#include "base/files.h"

#include <optional>

namespace arenite {

bool is_spreadsheet(const Path& path);

/// The text of a table, or one sheet of a workbook as text between tabs. `sheet` counts from 1, and
/// is needed if several have rows. Throws InputError.
std::string table_text(const Path& path, std::uintmax_t max_bytes, std::optional<Index> sheet = {});

} // namespace arenite
