#pragma once

#include "base/array3.h"

#include <optional>
#include <vector>

namespace arenite {

class Fields;

/// P10, P50 and P90. P10 is the low value.
template <typename T>
using Bands = std::array<T, 3>;
inline constexpr Bands<double> band_probabilities{0.1, 0.5, 0.9};
inline constexpr Bands<const char*> band_names{"p10", "p50", "p90"};

/// What is known at one depth without core.
struct LoggedRock {
    double depth_m = 0;
    double porosity = 0;
    /// That of the model's rock at this porosity.
    double model_k_mD = 0;
    /// Rock of one zone may share a pore size that the others lack.
    std::size_t zone = 0;
    /// The other logs, which may have gaps.
    std::vector<double> guides = {};
};

struct MeasuredRockSample {
    LoggedRock rock;
    double k_mD = 0;
};

/// The error at plugs that a fit did not see, which were left out in blocks of 3 m.
struct CrossValidation {
    double rms_decades = 0;
    /// Of the predicted k to the plug's.
    double median_ratio = 1;
    /// The share of the plugs from P10 to P90.
    double inside_band = 0;
    /// That of a straight line of log k against the log's porosity, on the same blocks.
    double regression_rms_decades = 0;
};

void fields(Fields& field, CrossValidation& error);

struct CorePermeability {
    /// Where a plug's k will lie, at each depth that was asked for.
    std::vector<Bands<double>> k_mD;
    /// There is none with under ten plugs or three blocks.
    std::optional<CrossValidation> error;
};

/// Scales the model's k to the plugs, by kriging its misfit. Both lists run from the top down, and
/// neither is empty.
CorePermeability tie_to_core(const std::vector<MeasuredRockSample>& plugs,
                             const std::vector<LoggedRock>& well);

/// With no core: the model's k, in the band of published sandstones of that total porosity.
Bands<double> sandstone_band(double porosity, double model_k_mD);

} // namespace arenite
