#pragma once

#include "project/project.h"

namespace arenite::operations {

/// Whether it is a scan, a rock, or a result with a permeability.
bool can_be_compared(const Item& item);

/// The cases of some items, in their order. A scan or a rock stands for all its results.
std::vector<Case> cases_of(const Project& project, const std::vector<std::string>& ids);

} // namespace arenite::operations
