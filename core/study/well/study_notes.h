#pragma once

#include "study/well/study_plan.h"
#include "study/well/study_result.h"

namespace arenite {

/// Says where a result is in doubt, and what it rests on.
void add_warnings_and_notes(const StudyPlan& plan, StudyResult& result);

} // namespace arenite
