#include "flow/sample_size.h"

#include "base/errors.h"
#include "base/grid.h"

#include <cmath>

namespace arenite {

namespace {

/// The share of neighbouring voxels that differ, along each axis. A large volume is sampled.
Zyx<double> wall_shares(const PoreMask& pores) {
    constexpr Index enough_voxels = 4'000'000;
    const Shape shape = pores.shape();
    const Index rows = shape.z * shape.y;
    // An odd step does not keep to the same rows of each slice.
    const Index step = pores.size() / enough_voxels / 2 * 2 + 1;
    Zyx<double> shares;
    for (const Axis axis : all_axes) {
        const Index stride = strides(shape)[axis];
        Index pairs = 0;
        Index walls = 0;
        for (Index row = 0; row < rows; row += step) {
            const Point first = point_at(row * shape.x, shape);
            const Index length = axis == Axis::x                 ? shape.x - 1
                                 : first[axis] + 1 < shape[axis] ? shape.x
                                                                 : 0;
            const std::uint8_t* voxels = &pores[first];
            for (Index x = 0; x < length; ++x) {
                walls += voxels[x] != voxels[x + stride] ? 1 : 0;
            }
            pairs += length;
        }
        shares[axis] = pairs > 0 ? static_cast<double>(walls) / static_cast<double>(pairs) : 0;
    }
    return shares;
}

/// Whether the faces across `axis` cut through the pores, unlike the walls of a fracture.
bool cuts_pores(const PoreMask& pores, Axis axis) {
    Box near{{}, pores.shape()};
    Box far = near;
    near.end[axis] = 1;
    far.begin[axis] = far.end[axis] - 1;
    return static_cast<double>(count_pores(pores, near) + count_pores(pores, far)) >
           porosity(pores) * static_cast<double>(count(near.shape()));
}

} // namespace

std::string SampleSize::describe_too_small() const {
    return text("The sample is too small for k_r: it is {:.1f} grains across, and curves settle "
                "from about 5.",
                grains_across);
}

SampleSize require_thick_enough(const PoreMask& pores) {
    // At this thickness, sandstone's k is off by a third or more, along the slab or across it.
    constexpr double thinnest_grains = 1.25;
    const Shape shape = pores.shape();
    const Zyx<double> walls = wall_shares(pores);
    std::array axes = all_axes;
    std::ranges::stable_sort(axes, {}, [&](Axis axis) { return shape[axis]; });
    const auto [thin, middle, widest] = axes;
    const double grain_in_plane = 4 / (walls[middle] + walls[widest]);
    const bool is_slab = 2 * shape[thin] < shape[middle] && std::isfinite(grain_in_plane);
    const bool is_extruded = shape[thin] > 1 && walls[thin] == 0;
    if (is_slab && !is_extruded &&
        static_cast<double>(shape[thin]) < thinnest_grains * grain_in_plane &&
        cuts_pores(pores, thin)) {
        throw InputError("The sample is too thin for k: it has {} voxels along {}, and this rock "
                         "needs at least {:g}, a little over one grain and its pore.",
                         shape[thin], name(thin), std::ceil(thinnest_grains * grain_in_plane));
    }
    return {std::cbrt(static_cast<double>(pores.size())) * (walls.z + walls.y + walls.x) / 6};
}

} // namespace arenite
