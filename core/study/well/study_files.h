#pragma once

#include "study/well/study_plan.h"
#include "study/well/study_result.h"

namespace arenite {

/// By name: permeability.las, levels.csv, curves.csv, report.html, and tables.inc or tables.csv.
std::map<std::string, std::string> study_files(const StudyPlan& plan, const StudyResult& result);

const char* tables_name(const StudySettings& settings);

} // namespace arenite
