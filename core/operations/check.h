#pragma once

#include "study/rock/rock_check.h"

namespace arenite::operations {

/// Flow, with all else that is compared between rocks. Throws InputError if the rock is too thin
/// for k.
RockCheck check(const NamedRock& sample, const FlowParameters& asked, const Job& job = {});

/// Whether to check the rock again would give the same. A mercury file may have changed.
inline bool is_current(const RockCheck& known, const FlowParameters& asked) {
    return known.asked.asks_same_as(asked) && asked.settings.bound_water.mercury_file.empty();
}

/// For keeping settings in a project. Text that cannot be read gives the defaults.
std::string settings_text(const FlowParameters& asked);
FlowParameters settings_from(const std::string& kept);

} // namespace arenite::operations
