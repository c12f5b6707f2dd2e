#pragma once

#include "base/job.h"
#include "base/parameters.h"
#include "base/rock.h"

namespace arenite {

inline constexpr double stokes_bytes_per_pore_voxel = 250;

struct StokesOptions {
    /// The residual's energy norm, relative to the flow's, at which to stop. It also bounds the
    /// difference between inflow and outflow.
    double tolerance = 3e-3;
    Index max_iterations = 2000;
};

Parameters parameters(StokesOptions& options);

struct StokesFlow {
    /// If not, the rest is zero.
    bool percolates = false;
    double permeability_m2 = 0;
    Index iterations = 0;
    double residual = 0;
    /// |inflow − outflow| / flow
    double imbalance = 0;
};

/// Solves Stokes flow along `axis` on the voxels, or Stokes-Brinkman flow if some are microporous,
/// with the other four faces sealed. Throws InputError if there is too little memory or the k of
/// those is not known, and std::runtime_error if it does not converge.
StokesFlow solve_stokes(const Rock& rock, Axis axis, const StokesOptions& options = {},
                        const Job& job = {});

class VelocityField;

/// The same flow itself. It also throws InputError if no pore path crosses the rock.
VelocityField stokes_velocity(const Rock& rock, Axis axis, const StokesOptions& options = {},
                              const Job& job = {});

} // namespace arenite
