#include "io/volumes/spacing.h"

#include "base/errors.h"
#include "base/units.h"

namespace arenite {

void set_spacing(Scan& scan, const std::vector<double>& xyz, std::optional<double> unit_m) {
    if (xyz.empty() || std::ranges::min(xyz) <= 0) {
        return;
    }
    if (!unit_m) {
        const double side = xyz[0];
        if (side >= 0.5 && side <= 200 && xyz != std::vector<double>(3, 1)) {
            unit_m = units::micrometre;
        } else if (side >= 1e-4 && side <= 0.02) {
            unit_m = 1e-3;
        } else if (side >= 5e-8 && side <= 2e-5) {
            unit_m = 1;
        } else {
            if (side != 1) {
                scan.spacing_warnings.add(
                    "spacing_without_unit",
                    text("The spacing of {:g} has no unit, and could be in several.", side));
            }
            return;
        }
        scan.spacing_warnings.add("spacing_without_unit",
                                  text("The spacing of {:g} has no unit, and is read as {:g} µm.",
                                       side, side * *unit_m / units::micrometre));
    }
    scan.spacing_m = {xyz[2] * *unit_m, xyz[1] * *unit_m, xyz[0] * *unit_m};
}

} // namespace arenite
