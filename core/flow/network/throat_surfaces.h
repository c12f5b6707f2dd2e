#pragma once

#include "flow/network/thickness.h"
#include "flow/network/watershed.h"

namespace arenite {

/// One connected patch of faces between two regions, or between a region and a reservoir.
struct ThroatSurface {
    /// A reservoir, if there is one, comes first.
    std::array<int, 2> regions{};
    /// In voxels from the volume's corner, weighted by the flow.
    Zyx<double> centre;
    /// The largest value of the distance map on it.
    double distance = 0;
    /// As projected on its mean plane, which removes the staircase of the voxels.
    double area = 0;
    /// The squared distance to the wall, summed over that area.
    double moment = 0;
    /// Of its faces.
    ThicknessCounts thickness = {};
};

std::vector<ThroatSurface> find_throat_surfaces(const DistanceMap& distances, const Ascent& ascent,
                                                const PoreIndex& index, const PoreRegions& regions,
                                                Axis flow_axis, const Job& job);

} // namespace arenite
