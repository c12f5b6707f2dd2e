#pragma once

#include "base/curves.h"

namespace arenite {

/// The lowest, mean and highest of several curves at each of some places.
struct Envelope {
    std::vector<double> lowest;
    std::vector<double> mean;
    std::vector<double> highest;
};

/// The curves must share their places. The envelope ends with the shortest.
Envelope envelope_of(const std::vector<std::vector<double>>& curves);

/// A column of a displacement's table at each saturation, or gaps where the table has none.
std::vector<double> resampled(const FlowCurves& curves, std::vector<double> FlowCurves::* column,
                              const std::vector<double>& sw);

/// The mean absolute difference where both have a value, or a gap if that is nowhere.
double mean_difference(const std::vector<double>& first, const std::vector<double>& second);

} // namespace arenite
