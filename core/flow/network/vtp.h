#pragma once

#include "base/files.h"
#include "flow/network/network_flow.h"

namespace arenite {

/// Writes VTK PolyData for ParaView, in micrometres: a point for each pore, and a line for each
/// throat between two pores. Both have `radius_um`, `drained_at_sw` and `imbibed_at_sw`; the last
/// two are −1 where it never happens.
void write_vtp(const Path& path, const PoreNetwork& network, const NetworkFlow& flow);

} // namespace arenite
