#pragma once

#include "base/figure.h"
#include "study/rock/comparison.h"

namespace arenite {

// Real rock is dashed, and a band spans the realisations. Each title has the misfit. The
// comparison must hold a rock.

Figure s2_figure(const Comparison& rocks);
Figure cell_porosity_figure(const Comparison& rocks);
Figure sizes_figure(const Comparison& rocks);
Figure permeability_figure(const Comparison& rocks);
Figure pc_figure(const Comparison& rocks, Process process);
Figure kr_figure(const Comparison& rocks, Process process, bool logarithmic = false);

/// Of the first generated rock and the real one, each with Land's curve through its end point.
Figure trapping_figure(const Comparison& rocks);
/// For the same two, one along each axis, with the grid's layers.
std::vector<Figure> profile_figures(const Comparison& rocks);

} // namespace arenite
