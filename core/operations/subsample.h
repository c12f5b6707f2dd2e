#pragma once

#include "base/job.h"
#include "base/rock.h"
#include "study/rock/subsamples.h"

namespace arenite::operations {

/// Porosity and k against sample size, to see whether the sample is representative.
Subsamples subsample(const NamedRock& sample, Axis axis, const Job& job = {});

} // namespace arenite::operations
