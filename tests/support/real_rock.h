#pragma once

#include "base/rock.h"

#include <nlohmann/json.hpp>

namespace arenite::testing {

using Json = nlohmann::json;

/// A scan in the test data, by the name of its reference file, such as "berea_400".
Rock real_rock(const std::string& name, const std::optional<Box>& crop = {});
Json reference_of(const std::string& name);

} // namespace arenite::testing
