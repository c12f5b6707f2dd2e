#pragma once

#include "study/study_result.h"

namespace arenite {

/// Throws InputError if a result in `folder` cannot be written, or would replace an input.
void require_study_folder(const Study& study, const Path& folder);

/// By name: permeability.las, levels.csv, curves.csv, report.html and, if a zone drains, tables.inc
/// or tables.csv.
std::map<std::string, std::string> study_files(const StudyPlan& plan, const StudyResult& result);

/// Writes those, and results.json.
void write_study(const Path& folder, const StudyPlan& plan, const StudyResult& result);

} // namespace arenite
