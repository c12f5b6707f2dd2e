#pragma once

#include "base/rock.h"

namespace arenite {

/// Slice z's part of the Euler number of the 6-connected pore space, with solid all around the
/// volume: vertices − edges + squares − cubes of the lattice whose vertices are the pore voxels.
Index euler_of_slice(const PoreMask& pores, Index z);

/// The pairs of one pore and one solid voxel that are `step` apart and start in slice z.
Index crossings_of_slice(const PoreMask& pores, Point step, Index z);

/// The pore walls across `axis` on each plane between two slices. Plane 0, a face, has none.
std::vector<Index> walls_on_planes(const PoreMask& pores, Axis axis);

/// The voxels from which a `step` stays inside a volume.
constexpr Box pair_starts(Shape shape, Point step) {
    return grown(Box{{}, shape} - step, 0, shape);
}

} // namespace arenite
