#pragma once

#include "study/well/well_study.h"

namespace arenite {

/// 4 × 4 × 4 cells in level layers, 1.5 standard deviations above and below the model's mean.
PorosityGrid demo_grid(const Model& model);

/// 40 m of made-up porosity and gamma ray: two sands around the model's mean, between shales.
WellLog demo_log(const Model& model);

/// A small study of that log with the starter model.
StudySettings demo_study();

} // namespace arenite
