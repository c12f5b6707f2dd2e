#include "app/cli/command.h"
#include "operations/open_study.h"
#include "operations/run_study.h"
#include "operations/save_study.h"
#include "operations/submit_study.h"

#include <ranges>

namespace arenite::cli {

namespace {

class RunStudy final : public Command {
public:
    Parameters options() override {
        const auto here = [this] { return !slurm_; };
        return {
            Parameter(&file_, "study", "Study", "The study's JSON file, or a project's log.")
                .spelt("STUDY")
                .needed(),
            folder_parameter(folder_, "The folder for the results. A second run resumes."),
            device_parameter(device_),
            Parameter(&slurm_, "slurm", "Slurm",
                      "Submit it to Slurm, as a job array with a gathering job."),
            Parameter(
                &parts_, "parts", "Parts",
                "The number of parts into which the realisations are split, for --part or --slurm.")
                .from(1, operations::max_study_parts)
                .only_if([this] { return part_ || slurm_ || gather_; }),
            Parameter(&part_, "part", "Part",
                      "The one part to run, from 0, without Slurm. Nothing is gathered.")
                .from(0, operations::max_study_parts - 1)
                .only_if(here),
            Parameter(&gather_, "gather", "Gather",
                      "Only write the results, once every part has been run without Slurm.")
                .only_if(here),
            Parameter(&save_, "save", "Save",
                      "Run nothing, and write study.json with its log and models into the folder.")
                .only_if([this] { return !slurm_ && !part_ && !gather_; })};
    }

    void run(Console& console) override {
        if (part_.value_or(0) >= parts_.value_or(1)) {
            throw InputError("--part must be below --parts.");
        }
        if (slurm_) {
            const auto submission = operations::submit_study(
                file_, folder_, parts_.value_or(operations::max_study_parts), device_);
            console.print(describe(submission), submission, folder_);
            return;
        }
        const Study study = operations::open_study(file_, console.job());
        if (save_) {
            operations::save_study(study, folder_);
            console.print("Wrote " + (folder_ / "study.json").string(),
                          [&](Fields& field) { field.derived("out", folder_.string()); });
            return;
        }
        operations::require_study_folder(study, folder_);
        const Index ran =
            gather_
                ? 0
                : operations::run_study_part(study, folder_,
                                             part_ ? Share{*part_, parts_.value_or(1)} : Share{},
                                             device_, console.job());
        if (part_) {
            console.print(text("Realisations run: {}", ran),
                          [&](Fields& field) { field.derived("realisations_run", ran); });
            return;
        }
        const StudyResult result = console.heeding(operations::gather_study(study, folder_));
        operations::write_study(result, folder_);
        for (const std::string& note :
             result.notes | std::views::drop(result.warnings.lines().size())) {
            console.note(note);
        }
        console.print(text("{}\nThe tables, the permeability log and report.html are in {}",
                           describe(result), folder_.string()),
                      [&](Fields& field) {
                          field.derived("out", folder_.string());
                          field.derived("realisations_run", ran);
                          field.include(result);
                      });
    }

private:
    Path file_;
    Path folder_;
    std::string device_ = "auto";
    bool slurm_ = false;
    bool gather_ = false;
    bool save_ = false;
    std::optional<Index> parts_;
    std::optional<Index> part_;
};

} // namespace

CommandEntry study_command() {
    return {"study", "From a well log to permeability and simulator tables",
            std::make_unique<RunStudy>()};
}

} // namespace arenite::cli
