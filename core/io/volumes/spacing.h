#pragma once

#include "base/scan.h"

namespace arenite {

/// Sets the scan's spacing from values in x, y, z order. With no unit their size must show it, by
/// the ranges in docs/formats.md. A spacing of 1 is a program's default.
void set_spacing(Scan& scan, const std::vector<double>& xyz, std::optional<double> unit_m);

} // namespace arenite
