#pragma once

#include "base/figure.h"
#include "study/validation/validation_result.h"

namespace arenite {

/// One self-contained HTML page. `as_drawn` has each realisation's cells before the threshold is
/// fitted.
std::string validation_report(const Validation& validation, const PorosityGrid& grid,
                              const std::vector<PorosityGrid>& as_drawn);

/// The report's curves of the whole rock, and its histograms of the cells.
std::vector<Figure> figures_of(const Validation& validation);

} // namespace arenite
