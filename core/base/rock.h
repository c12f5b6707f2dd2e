#pragma once

#include "base/array3.h"

#include <memory>

namespace arenite {

/// 1 = pore, 0 = solid.
using PoreMask = Array3<std::uint8_t>;

/// Segmented rock. Copies share the voxels, which never change.
struct Rock {
    std::shared_ptr<const PoreMask> pores;
    double voxel_m = 0;
};

inline Rock make_rock(PoreMask pores, double voxel_m) {
    return {std::make_shared<const PoreMask>(std::move(pores)), voxel_m};
}

} // namespace arenite
