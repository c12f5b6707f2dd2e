#pragma once

#include "base/scan.h"

namespace arenite {

/// Sets the scan's spacing from values in x, y, z order. With no unit it is kept apart, for the
/// user to give one. What programs write when they know no size is left out, so set the pore label
/// first.
void set_spacing(Scan& scan, const std::vector<double>& xyz, std::optional<double> unit_m);

} // namespace arenite
