#pragma once

#include "base/curves.h"
#include "base/grid.h"
#include "base/job.h"

namespace arenite {

/// The classic way to make rock: Gaussian noise, smoothed so that it has about the radial S2 of
/// `rock` once thresholded, and thresholded so that it honours the grid.
PoreMask gaussian_rock(const RockSummary& rock, const PorosityGrid& grid, std::uint64_t seed,
                       const Job& job = {});

/// φ³ / (5 S²), in m².
double kozeny_carman(double porosity, double specific_surface_per_m);

} // namespace arenite
