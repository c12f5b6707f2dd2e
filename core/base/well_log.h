#pragma once

#include <algorithm>
#include <cmath>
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

    /// Without the gaps.
    [[nodiscard]] std::vector<double> sorted_values() const {
        std::vector<double> sorted = values;
        std::erase_if(sorted, [](double value) { return std::isnan(value); });
        std::ranges::sort(sorted);
        return sorted;
    }
};

/// A wireline log, or a table of core plugs.
struct WellLog {
    std::string well;
    /// Strictly increasing.
    std::vector<double> depth_m = {};
    std::vector<LogCurve> curves = {};
    /// The unique well identifier.
    std::string uwi = {};
};

} // namespace arenite
