#pragma once

#include "base/files.h"

#include <nlohmann/json.hpp>

namespace arenite::testing {

using Json = nlohmann::json;

/// The JSON that arenite-cli prints in a folder. Throws, with its message, if it fails.
Json run_command(const Path& folder, const std::string& arguments);

/// Names the first value of `part` that `whole` lacks, or has otherwise to twelve digits. Empty if
/// there is none.
std::string first_difference(const Json& part, const Json& whole);

} // namespace arenite::testing
