#include "support/rocks.h"

#include "base/random.h"

namespace arenite::testing {

PoreMask mask_where(Shape shape, const std::function<bool(Point)>& is_pore) {
    PoreMask pores(shape);
    for_each_point(shape, [&](Point at) { pores[at] = is_pore(at) ? 1 : 0; });
    return pores;
}

PoreMask noise(Shape shape, double porosity, std::uint64_t seed) {
    Random random(seed);
    return mask_where(shape, [&](Point) { return random.uniform() < porosity; });
}

PoreMask sphere_pack(Shape shape, double radius, double porosity, std::uint64_t seed) {
    Random random(seed);
    PoreMask pores(shape, 1);
    const Index reach = std::lround(radius) + 1;
    const Point margin{reach, reach, reach};
    const Shape room = shape + margin * 2;
    const double spheres = -std::log(porosity) * static_cast<double>(count(room)) /
                           (4 * std::numbers::pi / 3 * std::pow(radius, 3));
    for (Index sphere = 0; sphere < std::lround(spheres); ++sphere) {
        const Point voxel = point_at(random.below(count(room)), room) - margin;
        const Zyx<double> within{random.uniform(), random.uniform(), random.uniform()};
        for_each_point(grown({voxel, voxel + Point{1, 1, 1}}, reach, shape), [&](Point at) {
            const Point step = at - voxel;
            if (std::hypot(static_cast<double>(step.z) - within.z,
                           static_cast<double>(step.y) - within.y,
                           static_cast<double>(step.x) - within.x) < radius) {
                pores[at] = 0;
            }
        });
    }
    return pores;
}

Rock three_phase_pack(Shape shape, std::uint64_t seed) {
    Array3<std::uint8_t> labels = sphere_pack(shape, 9, 0.7, seed);
    const PoreMask pores = sphere_pack(shape, 7, 0.2, seed + 1);
    std::ranges::transform(labels.values(), pores.values(), labels.values().begin(),
                           [](bool open, bool pore) { return phase_label(open, open && pore); });
    return {std::move(labels), 4e-6, {0.4}};
}

} // namespace arenite::testing
