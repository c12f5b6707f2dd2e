#pragma once

#include "base/job.h"
#include "base/rock.h"
#include "flow/network.h"

namespace arenite {

/// The network for flow along `axis`, with the other four faces sealed. Every pore voxel belongs
/// to an element, isolated ones too. Throws InputError if a pore is over 360 voxels wide, or if
/// there is too little memory.
PoreNetwork extract_network(const Rock& rock, Axis axis, const Job& job = {});

} // namespace arenite
