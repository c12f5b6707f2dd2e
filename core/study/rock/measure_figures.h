#pragma once

#include "base/figure.h"
#include "study/rock/morphology.h"
#include "study/rock/subsamples.h"

namespace arenite {

/// S2 and the chord lengths, along each axis.
std::vector<Figure> figures_of(const Morphology& morphology);
/// Porosity and k against the size of the sample.
std::vector<Figure> figures_of(const Subsamples& subsamples);

} // namespace arenite
