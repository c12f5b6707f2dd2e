#include "flow/displacement/voxel_corners.h"

namespace arenite {

VoxelCorners::VoxelCorners(const ThicknessCounts& counts, bool is_pore)
    : thinner_(counts.size() + 1), is_pore_(is_pore) {
    for (int each = 0; each < std::ssize(counts); ++each) {
        const auto radius = static_cast<float>(radius_of_class(each));
        thinner_[each + 1] = {thinner_[each].voxels + counts[each],
                              thinner_[each].mobility + counts[each] * radius * radius};
    }
}

Occupancy VoxelCorners::occupancy(double meniscus_radius) const {
    const double meniscus =
        std::min(class_of_radius(meniscus_radius), static_cast<double>(thinner_.size() - 2));
    const auto below = static_cast<std::size_t>(meniscus);
    const auto water_share = [&](float Sums::* sum) {
        const double low = thinner_[below].*sum;
        return (low + (meniscus - static_cast<double>(below)) * (thinner_[below + 1].*sum - low)) /
               thinner_.back().*sum;
    };
    const double water = water_share(&Sums::voxels);
    const double mobility = water_share(&Sums::mobility);
    // Thin voxels lie in scattered patches, so their paths wind. In a throat that costs Burdine's
    // (1953) square of the saturation. A pore's patches must also join up around the gas. The
    // powers here are those at which the network meets Stokes flow of each phase; see
    // docs/relative-permeability.md.
    const double square = water * water;
    if (is_pore_) {
        return {1 - water, mobility * square * square, 1 - mobility};
    }
    return {1 - water, mobility * square, (1 - mobility) * (1 - water)};
}

} // namespace arenite
