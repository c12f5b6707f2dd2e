#pragma once

#include "study/well/net_rock.h"

namespace arenite {

/// The curves of permeability.las. `satnums` has a value for each sample of the log.
WellLog permeability_log(const StudyPlan& plan, const std::vector<ModelRock>& rocks,
                         const NetRock& net, const std::vector<double>& satnums);

} // namespace arenite
