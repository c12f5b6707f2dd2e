#pragma once

#include "base/figure.h"

namespace arenite {

/// An axis of a plot, in the window or in a report.
struct PlotScale {
    /// At the left or at the bottom, and at the other end.
    double from = 0;
    double to = 1;
    bool logarithmic = false;

    /// From 0 at `from` to 1 at `to`, and the way back.
    [[nodiscard]] double place(double value) const;
    [[nodiscard]] double value(double place) const;
    /// Whether its ends are far enough apart to be told apart, and fit its kind.
    [[nodiscard]] bool is_usable() const;
    /// Round values within it, in at most about this many steps.
    [[nodiscard]] std::vector<double> ticks(int steps) const;
};

/// Between round values that hold the curves. Along a well, x is the axis of values, and y runs
/// down.
PlotScale x_scale(const Figure& figure, bool along_well = false);
PlotScale y_scale(const Figure& figure, bool along_well = false);

} // namespace arenite
