#pragma once

#include "base/files.h"

namespace arenite {

/// What a file holds that took the user hours to make.
enum class Precious : std::uint8_t { nothing, project, model };

/// Throws InputError if writing `output` would replace a project or a model, by its content or its
/// extension, unless it is one that is to be written.
void require_nothing_precious(const Path& output, Precious written = Precious::nothing);

/// Removes saturation tables that an earlier run has left, and no other file.
void remove_stale_tables(const Path& path);

} // namespace arenite
