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

/// One self-contained page.
std::string study_report(const StudyPlan& plan, const StudyResult& result);

/// Comments for a table: the fluids, and where the table ends.
std::string describe_table_fluids(const Fluids& fluids);

/// The saturation tables of one rock, which must drain, with their source in comments.
std::string tables_of_rock(const Region& rock, double permeability_m2, const Fluids& fluids,
                           const TableOptions& options);

} // namespace arenite
