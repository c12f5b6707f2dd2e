#pragma once

#include <array>
#include <numbers>

/// The size of each boundary unit in SI: multiply on the way in, divide on the way out.
namespace arenite::units {

inline constexpr double micrometre = 1e-6;
inline constexpr double millidarcy = 9.869233e-16;
inline constexpr double millinewton_per_metre = 1e-3;
inline constexpr double bar = 1e5;
inline constexpr double megapascal = 1e6;
inline constexpr double psi = 6894.757293168;
inline constexpr double degree = std::numbers::pi / 180;

} // namespace arenite::units

namespace arenite {

inline constexpr std::array pressure_units{"psi", "bar", "MPa", "kPa", "Pa"};

/// An SI value as a multiple of `unit`, without the rounding noise of the division.
double in_units(double value, double unit);

inline double to_micrometres(double metres) {
    return in_units(metres, units::micrometre);
}

} // namespace arenite
