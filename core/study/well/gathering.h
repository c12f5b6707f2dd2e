#pragma once

#include "study/well/realisations.h"
#include "study/well/study_result.h"

namespace arenite {

/// Joins the outcomes of the plan's tasks into a result, all but its files. Throws
/// std::runtime_error if all of a zone's failed, and InputError if the user's largest Pc keeps gas
/// out of a zone.
StudyResult gather(const StudyPlan& plan, const std::vector<Outcome>& outcomes);

} // namespace arenite
