#include "operations/run_study.h"

#include "base/fields.h"
#include "operations/input_name.h"
#include "study/well/gathering.h"
#include "study/well/model_rock.h"
#include "study/well/study_files.h"

namespace arenite::operations {

namespace {

StudyResult result_with_files(const StudyPlan& plan, std::vector<std::vector<LevelResult>> levels) {
    StudyResult result = gather(plan, std::move(levels));
    result.files = study_files(plan, result);
    return result;
}

} // namespace

Index run_study_part(const Study& study, const Path& folder, Share share, const std::string& device,
                     const Job& job) {
    const StudyPlan plan = plan_study(study);
    job.warn(plan.warnings);
    job.warn(unusable_gpus(device));
    return run_tasks(plan, folder, share, choose_device(device), job);
}

StudyResult gather_study(const Study& study, const Path& folder) {
    const StudyPlan plan = plan_study(study);
    const std::vector<Outcome> outcomes = load_outcomes(plan, folder);
    std::vector<std::vector<LevelResult>> levels(plan.rocks.size());
    for (std::size_t rock = 0; rock < levels.size(); ++rock) {
        levels[rock] = gather_levels(plan, rock, outcomes);
    }
    return result_with_files(plan, std::move(levels));
}

std::optional<StudyResult> recalibrate_study(const Study& study, const StudyResult& earlier) {
    const StudyPlan plan = plan_study(study);
    std::vector<std::vector<LevelResult>> levels;
    while (levels.size() < plan.rocks.size()) {
        auto found = levels_from(earlier, plan, levels.size());
        if (!found) {
            return std::nullopt;
        }
        levels.push_back(std::move(*found));
    }
    return result_with_files(plan, std::move(levels));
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
    for (const char* name : {"tables.inc", "tables.csv"}) {
        if (!result.files.contains(name)) {
            remove_stale_tables(folder / name);
        }
    }
    for (const auto& [name, content] : result.files) {
        write_file(folder / name, content);
    }
    write_file(folder / "results.json", to_json(result) + '\n');
}

} // namespace arenite::operations
