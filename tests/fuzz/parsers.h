#pragma once

#include "base/files.h"

#include <functional>
#include <vector>

namespace arenite::testing {

/// A parser of ours. It must take any bytes, or refuse them with an InputError.
struct Parser {
    const char* name;
    /// Valid inputs, for mutation to start from.
    std::vector<std::string> examples;
    /// May write into the folder. Throws std::logic_error if its result breaks an invariant.
    std::function<void(const std::string&, const Path&)> parse;
};

std::vector<Parser> all_parsers();

} // namespace arenite::testing
