#pragma once

#include "base/job.h"
#include "base/scan.h"

namespace arenite {

/// The standard deviation of the noise in a box of a scan. It is from the second differences along
/// x, in the twentieth of the box that is farthest from any edge.
double noise_level(const Scan& scan, const Box& within);

/// A bilateral filter (Tomasi and Manduchi 1998), taken along each axis in turn: a voxel is
/// averaged with those of the five around it whose grey differs by no more than noise explains.
void smooth_keeping_edges(Scan& scan, double noise, const Job& job = {});

} // namespace arenite
