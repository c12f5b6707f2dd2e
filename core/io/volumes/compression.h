#pragma once

#include "base/array3.h"

#include <functional>
#include <string>

namespace arenite {

/// A zlib stream of `part(i)` for each i below `parts`. They are made on all cores.
std::vector<std::string> deflate_parts(Index parts,
                                       const std::function<Array3<std::uint8_t>(Index)>& part);

} // namespace arenite
