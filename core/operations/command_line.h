#pragma once

#include "project/project.h"

namespace arenite::operations {

/// The shell command that makes an item again from its inputs in the saved project `file`. For an
/// item that no one command makes, it is the command that exports it. Throws InputError if an input
/// has been deleted, or has changed since.
std::string command_line(const Project& project, const Item& item, const Path& file);

} // namespace arenite::operations
