#pragma once

#include "base/job.h"
#include "base/rock.h"
#include "flow/flow_settings.h"
#include "flow/network/network.h"

namespace arenite {

struct ExtractedNetwork {
    PoreNetwork network;
    /// For each pore voxel, in memory order.
    std::vector<int> pore_of_voxel;
    std::vector<std::uint8_t> thickness_class_of_voxel;
};

/// The sealed sides that a voxel touches.
Faces sides_at(Point at, Shape shape, Axis flow_axis);

/// The network for flow along `axis`, with the other four faces sealed. Every pore voxel belongs
/// to a pore, isolated ones too. Throws InputError if a pore is over 360 voxels wide, or if there
/// is too little memory. The settings matter only to a microporous phase.
ExtractedNetwork extract_with_voxels(const Rock& rock, Axis axis, const Job& job = {},
                                     const FlowSettings& settings = {});

inline PoreNetwork extract_network(const Rock& rock, Axis axis, const Job& job = {},
                                   const FlowSettings& settings = {}) {
    return extract_with_voxels(rock, axis, job, settings).network;
}

} // namespace arenite
