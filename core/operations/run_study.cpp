#include "operations/run_study.h"

#include "base/fields.h"
#include "operations/input_name.h"
#include "study/well/gathering.h"
#include "study/well/study_files.h"

namespace arenite::operations {

Index run_study_part(const Study& study, const Path& folder, Share share, const std::string& device,
                     const Job& job) {
    const StudyPlan plan = plan_study(study);
    job.warn(plan.warnings);
    return run_tasks(plan, folder, share, choose_device(device), job);
}

StudyResult gather_study(const Study& study, const Path& folder) {
    const StudyPlan plan = plan_study(study);
    StudyResult result = gather(plan, load_outcomes(plan, folder));
    result.files = study_files(plan, result);
    return result;
}

void require_study_folder(const Study& study, const Path& folder) {
    plan_study(study);
    make_folder(folder);
    require_safe_outputs(study.sources,
                         {folder / tables_name(study.settings), folder / "permeability.las",
                          folder / "levels.csv", folder / "curves.csv", folder / "results.json",
                          folder / "report.html"});
}

void write_study(const StudyResult& result, const Path& folder) {
    if (!result.files.contains(tables_name(result.settings))) {
        std::filesystem::remove(folder / tables_name(result.settings)); // that of an earlier run
    }
    for (const auto& [name, content] : result.files) {
        write_file(folder / name, content);
    }
    write_file(folder / "results.json", to_json(result) + '\n');
}

} // namespace arenite::operations
