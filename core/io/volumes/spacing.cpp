#include "io/volumes/spacing.h"

#include <cmath>

namespace arenite {

void set_spacing(Scan& scan, const std::vector<double>& xyz, std::optional<double> unit_m) {
    if (xyz.empty() ||
        std::ranges::any_of(xyz, [](double side) { return !std::isfinite(side) || side <= 0; })) {
        return;
    }
    const auto all_are = [&](double size) {
        return std::ranges::all_of(xyz, [&](double side) {
            return std::abs(side * unit_m.value_or(1) / size - 1) < 2e-4;
        });
    };
    // One of a unit, or a dot of a screen or a printer.
    constexpr double inch = 0.0254;
    // Arenite, which also states a pore label, writes no size that it does not know.
    if (!(scan.pore_label && unit_m) &&
        std::ranges::any_of(std::array{1.0, 0.01, 0.001, inch, inch / 72, inch / 96, inch / 120,
                                       inch / 144, inch / 150, inch / 300},
                            [&](double size) { return (unit_m || size == 1) && all_are(size); })) {
        return;
    }
    const double unit = unit_m.value_or(1);
    (unit_m ? scan.spacing_m : scan.unitless_spacing) =
        Zyx<double>{xyz[2] * unit, xyz[1] * unit, xyz[0] * unit};
}

} // namespace arenite
