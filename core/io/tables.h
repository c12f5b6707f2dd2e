#pragma once

#include "base/curves.h"
#include "base/files.h"

namespace arenite {

/// Columns process ("drainage" or "imbibition"), sw, pc_Pa, krw and krg.
void write_flow_csv(const Path& path, const FlowCurves& drainage, const FlowCurves& imbibition);

/// Columns lag_voxels, lag_um and S2 along x, y, z and radially. A curve that ends early, because
/// the rock does, leaves its fields empty.
void write_s2_csv(const Path& path, const TwoPointCurves& curves, double voxel_m);

} // namespace arenite
