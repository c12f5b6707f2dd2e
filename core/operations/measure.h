#pragma once

#include "base/parameters.h"
#include "morphology/two_point.h"
#include "study/rock/morphology.h"

namespace arenite::operations {

struct MeasureParameters {
    Index max_lag = default_max_lag;
};

Parameters parameters(MeasureParameters& measuring);

Morphology measure(const NamedRock& sample, const MeasureParameters& measuring = {},
                   const Job& job = {});

} // namespace arenite::operations
