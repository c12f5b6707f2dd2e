#pragma once

#include "base/array3.h"
#include "base/parameters.h"
#include "base/warnings.h"
#include "base/well_log.h"

namespace arenite {

enum class CurveKind : std::uint8_t { porosity, density, other };

/// By its mnemonic, and a unit that does not contradict it.
CurveKind kind_of(const LogCurve& curve);

/// PHIT or else PHIE, which come before a tool's own porosity. Null if there is neither.
const LogCurve* interpreted_porosity(const WellLog& log);

/// The name may be in any letter case, and may leave out a unit that ends the curve's. Throws
/// InputError that lists the curves.
const LogCurve& find_curve(const WellLog& log, std::string_view name);

struct PorosityChoice {
    /// If empty: the log's interpreted porosity, its only porosity curve or, if it has none, its
    /// only density curve.
    std::string curve = {};
    /// In place of the curve's.
    std::string unit = {};
    /// For density porosity. The defaults are quartz and fresh water.
    double matrix_density_g_cm3 = 2.65;
    double fluid_density_g_cm3 = 1;
};

Parameters parameters(PorosityChoice& choice);

struct PorosityLog {
    std::string curve;
    std::vector<double> depth_m = {};
    /// Fractions. Gaps, and values that no rock has, are kept.
    std::vector<double> porosity = {};
    bool from_density = false;
    Warnings warnings = {};

    /// Whether the value is below 0 or above 1, as in a bad hole.
    [[nodiscard]] bool is_flagged(std::size_t sample) const {
        return porosity[sample] < 0 || porosity[sample] > 1;
    }
};

/// Throws InputError if the curve is no porosity or density, or if its unit is not clear.
PorosityLog porosity_log(const WellLog& log, const PorosityChoice& choice);

} // namespace arenite
