#pragma once

#include <limits>
#include <string>
#include <vector>

namespace arenite {

/// Stands for a missing value.
inline constexpr double gap = std::numeric_limits<double>::quiet_NaN();

struct LogCurve {
    std::string name;
    std::string unit = {};
    std::string description = {};
    /// One for each depth, in `unit`.
    std::vector<double> values = {};
};

/// A wireline log, or a table of core plugs.
struct WellLog {
    std::string well;
    /// Strictly increasing.
    std::vector<double> depth_m = {};
    std::vector<LogCurve> curves = {};
};

} // namespace arenite
