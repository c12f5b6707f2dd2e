#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace arenite {

/// A line from one measure of porosity to another, through ties that have both.
struct PorosityCalibration {
    double slope = 1;
    double intercept = 0;
    std::vector<double> from = {};
    std::vector<double> to = {};

    [[nodiscard]] double at(double porosity) const {
        return std::clamp(slope * porosity + intercept, 0.0, 1.0);
    }
    /// Ties that are too few or too close to fix a slope only shift the porosity.
    void fit();
    /// As in "1.000 x log porosity -0.0100, from 3 plugs".
    [[nodiscard]] std::string describe(const char* source, const char* tie) const;
};

} // namespace arenite
