#pragma once

#include "ui/plots/curve_plot.h"

namespace arenite::ui {

/// Asks for the ranges of a plot's axes, which it follows as they are typed.
void ask_for_axes(CurvePlot* plot);

} // namespace arenite::ui
