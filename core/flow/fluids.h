#pragma once

#include "base/units.h"

#include <optional>

namespace arenite {

/// The defaults are for CO2 and brine in clean, water-wet sandstone at storage depths.
struct Fluids {
    double tension_N_per_m = 0.03;
    /// Measured through the water, in radians.
    double receding_angle = 0;
    double advancing_angle = 50 * units::degree;
    /// Where drainage ends. By default it goes on until the narrowest throat has been entered.
    std::optional<double> max_pc_Pa = std::nullopt;
};

} // namespace arenite
