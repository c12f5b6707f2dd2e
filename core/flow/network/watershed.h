#pragma once

#include "flow/network/ascent.h"

namespace arenite {

/// The widest point of a region.
struct Peak {
    Point at;
    double distance = 0;
};

/// The pore space cut at its constrictions.
struct PoreRegions {
    std::vector<int> of_voxel; ///< in the order of a PoreIndex
    std::vector<Peak> peaks;
};

/// Every voxel climbs the distance map to a peak. Two basins are then one region if the pass
/// between them is nearly as wide as the smaller, and their peaks are close.
PoreRegions find_regions(const DistanceMap& distances, const Ascent& ascent, const PoreIndex& index,
                         const Job& job);

/// Calls `visit(at, axis, label, next_label)` for each face of slice z that lies between two pore
/// voxels of different label: the one at `at` and the next along `axis`.
template <typename Visit>
void for_each_boundary_face(Index z, const DistanceMap& distances, const PoreIndex& index,
                            const std::vector<int>& labels, const Visit& visit) {
    index.for_each_in_slice(z, [&](Point at, int number) {
        for (const Axis axis : all_axes) {
            Point next = at;
            if (++next[axis] < index.shape()[axis] && distances[next] > 0) {
                const int next_label = labels[axis == Axis::x ? number + 1 : index(next)];
                if (next_label != labels[number]) {
                    visit(at, axis, labels[number], next_label);
                }
            }
        }
    });
}

} // namespace arenite
