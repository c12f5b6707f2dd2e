#pragma once

#include "base/curves.h"

namespace arenite {

/// Ends drainage at a lower Pc than its last. Imbibition then starts from there, keeps its shape,
/// and leaves the gas that Land's (1968) relation gives with the whole curves' constant.
void end_drainage_at(double pc_Pa, FlowCurves& drainage, FlowCurves& imbibition);

} // namespace arenite
