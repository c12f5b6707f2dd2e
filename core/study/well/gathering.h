#pragma once

#include "study/well/study_plan.h"
#include "study/well/study_result.h"

namespace arenite {

/// Ties the levels of each of the plan's rocks to the log and the core, and returns a result with
/// all but its files. Throws InputError if the user's largest Pc keeps gas out of a zone.
StudyResult gather(const StudyPlan& plan, std::vector<std::vector<LevelResult>> levels);

} // namespace arenite
