#pragma once

#include "base/figure.h"
#include "base/kr_point.h"

namespace arenite {

/// Adds the measured k_r of one process as rings. Returns whether there was any.
bool add_lab_points(Figure& figure, const std::vector<KrPoint>& points, Process process);

std::vector<double> in_kilopascals(std::vector<double> pascals);

} // namespace arenite
