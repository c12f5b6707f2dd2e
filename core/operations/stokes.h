#pragma once

#include "study/rock/stokes_result.h"

namespace arenite::operations {

/// Permeability from Stokes flow on the voxels. Throws InputError if the rock is too thin for k.
StokesResult stokes(const NamedRock& sample, Axis axis, const StokesOptions& options = {},
                    const Job& job = {});

} // namespace arenite::operations
