#pragma once

#include "study/well/study_plan.h"
#include "study/well/study_result.h"

namespace arenite {

/// One self-contained page.
std::string study_report(const StudyPlan& plan, const StudyResult& result);

} // namespace arenite
