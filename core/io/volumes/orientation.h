#pragma once

#include "base/scan.h"

#include <functional>

namespace arenite {

/// Reads a volume whose header says where its axes point, so that z is the vertical one. No axis
/// is mirrored. `directions` has a vector in x, y, z for each stored axis, from the fastest on, or
/// is empty. `read` reads the volume as it is stored. Throws InputError if no axis is vertical.
Scan read_upright(const Path& path, const std::vector<double>& directions,
                  const ScanRequest& request, const std::function<Scan(const ScanRequest&)>& read);

} // namespace arenite
