#pragma once

#include "flow/displacement/cross_section.h"

namespace arenite {

/// How an element's real shape shares it between the fluids: the water keeps the voxels that are
/// thinner than the meniscus.
class VoxelCorners {
public:
    VoxelCorners(const ThicknessCounts& counts, bool is_pore);

    [[nodiscard]] double voxels() const { return thinner_.back().voxels; }
    /// With gas in the centre, which keeps at least the widest class.
    [[nodiscard]] Occupancy occupancy(double meniscus_radius) const;

private:
    struct Sums {
        float voxels = 0;
        /// Each voxel conducts as its thickness squared, as in Poiseuille flow.
        float mobility = 0;
    };

    /// Over the voxels under each class, and at last over all.
    std::vector<Sums> thinner_;
    bool is_pore_;
};

} // namespace arenite
