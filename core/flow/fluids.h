#pragma once

#include "base/json.h"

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

/// Throws InputError for a value outside its physical range.
void require_valid(const Fluids& fluids);

inline constexpr std::array fluids_keys{"tension_mN_m", "receding_deg", "advancing_deg",
                                        "max_pc_Pa"};

void to_json(Json& json, const Fluids& fluids);
/// A key that is absent or null takes its default. That of the advancing angle is at least the
/// receding angle.
void from_json(const Json& json, Fluids& fluids);

} // namespace arenite
