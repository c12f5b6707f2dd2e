#pragma once

#include "operations/input_name.h"
#include "project/project.h"

namespace arenite::operations {

/// The item of a kind that `wanted` names, or the only one if that is empty. Scans and rocks count
/// as one kind. Throws InputError, listing the choices.
const Item& pick_item(const Project& project, ItemKind kind, const std::string& wanted,
                      const Path& file);

Item read_item(const InputName& input, ItemKind kind);

} // namespace arenite::operations
