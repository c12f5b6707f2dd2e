#pragma once

#include "study/study_result.h"

namespace arenite {

/// One self-contained page.
std::string study_report(const StudyPlan& plan, const StudyResult& result);

} // namespace arenite
