#pragma once

#include "base/files.h"

#include <QString>

namespace arenite::testing {

/// Returns the simulator's log of a CO2 injection with the folder's tables.inc, in which each
/// region has a cell.
QString run_opm_flow(const Path& folder, int regions);

} // namespace arenite::testing
