#include "well/laminae.h"

#include "well/grid_edits.h"

#include <cmath>
#include <numbers>

namespace arenite {

namespace {

bool is_fine(Point at, const Laminae& laminae) {
    const double dip = laminae.dip_degrees * std::numbers::pi / 180;
    const double azimuth = laminae.azimuth_degrees * std::numbers::pi / 180;
    const auto centre = [&](Axis axis) { return static_cast<double>(at[axis]) + 0.5; };
    const double across =
        centre(Axis::z) * std::cos(dip) -
        (centre(Axis::x) * std::cos(azimuth) + centre(Axis::y) * std::sin(azimuth)) * std::sin(dip);
    return std::llround(std::floor(across / static_cast<double>(laminae.thickness) + 1e-9)) % 2 !=
           0;
}

Grid with_contrast(Grid grid, const Box& box, double contrast, const CellProperty& property,
                   const std::function<bool(Point)>& fine) {
    return changed(std::move(grid), box, property, [&](Point at, const Array3<double>& before) {
        return before[at] * std::pow(contrast, fine(at - box.begin) ? -0.5 : 0.5);
    });
}

} // namespace

Grid laminated(Grid grid, const Box& box, const Laminae& laminae, const CellProperty& property) {
    return with_contrast(std::move(grid), box, laminae.contrast, property,
                         [&](Point at) { return is_fine(at, laminae); });
}

Grid cross_bedded(Grid grid, const Box& box, const Laminae& laminae, const CellProperty& property) {
    return with_contrast(std::move(grid), box, laminae.contrast, property, [&](Point at) {
        const Index set = at.z / laminae.set_thickness;
        at.z %= laminae.set_thickness;
        // Every other set has its coarse laminae where the last had its fine ones.
        return at.z + 1 == laminae.set_thickness || is_fine(at, laminae) == (set % 2 == 0);
    });
}

} // namespace arenite
