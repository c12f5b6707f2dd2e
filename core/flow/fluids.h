#pragma once

#include "base/parameters.h"

namespace arenite {

inline constexpr const char* tension_correlation = "Bennion and Bachu 2008";

/// The defaults are for CO2 and brine in clean, water-wet sandstone at storage depths.
struct Fluids {
    std::optional<double> given_tension = std::nullopt;
    /// Measured through the water, in radians.
    double receding_angle = 0;
    std::optional<double> given_advancing_angle = std::nullopt;
    /// Where drainage ends. By default it goes on until the narrowest throat has been entered.
    std::optional<double> max_pc_Pa = std::nullopt;
    /// Together these give the tension. Salinity is a share of the brine's mass.
    std::optional<double> pressure_Pa = std::nullopt;
    std::optional<double> temperature_C = std::nullopt;
    std::optional<double> salinity = std::nullopt;

    /// In N/m.
    [[nodiscard]] double tension() const;
    [[nodiscard]] double advancing_angle() const;
    /// σ cos θ in drainage, in N/m.
    [[nodiscard]] double adhesion() const;
    /// With the tension and the angle that hold, for a record that outlives the defaults.
    [[nodiscard]] Fluids resolved() const;
};

Parameters parameters(Fluids& fluids);

/// Throws InputError for a value out of range, and for values that contradict each other.
void require_valid(const Fluids& fluids);

} // namespace arenite
