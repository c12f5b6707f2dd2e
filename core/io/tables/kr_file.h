#pragma once

#include "base/kr_point.h"

namespace arenite {

/// A table of a saturation and either a column for each phase's k_r, or one of k_r beside one that
/// names the phase. `process` is that of rows for which no column names one. Throws InputError with
/// a clause.
std::vector<KrPoint> parse_kr(std::string_view content, Process process);

} // namespace arenite
