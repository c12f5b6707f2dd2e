#pragma once

#include "base/curves.h"

namespace arenite {

/// One phase's k_r against its saturation S, normalised between the curve's ends:
/// end · S^l / (S^l + e · (1 − S)^t) (Lomeland, Ebeltoft and Thomas 2005), and end · S^corey.
struct PhaseFit {
    double end = 1;
    double corey = 2;
    double l = 2;
    double e = 1;
    double t = 1;
    /// Root mean squares, in k_r.
    double corey_misfit = 0;
    double let_misfit = 0;

    [[nodiscard]] double corey_at(double saturation) const;
    [[nodiscard]] double let_at(double saturation) const;
};

struct CurveFit {
    double lowest_sw = 0;
    double highest_sw = 1;
    PhaseFit water;
    PhaseFit gas;
};

void fields(Fields& field, PhaseFit& fit);
void fields(Fields& field, CurveFit& fit);

/// Least squares on the rows of a displacement, which must span some saturation.
CurveFit fit_curves(const FlowCurves& curves);

} // namespace arenite
