#include "operations/submit_study.h"

#include "base/fields.h"
#include "base/platform/process.h"
#include "operations/open_study.h"
#include "operations/run_study.h"

namespace arenite::operations {

namespace {

/// Names reach the job as arguments, so none is ever read as shell code.
constexpr const char* job_script = R"(#!/bin/sh
#SBATCH --job-name=arenite
#SBATCH --output=slurm-%A_%a.log
#SBATCH --cpus-per-task=2
exec "$@" ${SLURM_ARRAY_TASK_ID:+--part "$SLURM_ARRAY_TASK_ID"}
)";

} // namespace

void fields(Fields& field, Submission& submission) {
    result_fields(field, submission);
    field("array_job", submission.array_job);
    field("gathering_job", submission.gathering_job);
}

std::string describe(const Submission& submission) {
    return text("Submitted {} realisations as job {}. Job {} gathers them.",
                submission.realisations, submission.array_job, submission.gathering_job);
}

Submission submit_study(const Path& file, const Path& folder, Index parts,
                        const std::string& device) {
    namespace fs = std::filesystem;
    const Study study = open_study(file);
    require_study_folder(study, folder);
    const StudyPlan plan = plan_study(study);
    const Path logs = fs::absolute(folder / "slurm");
    make_folder(logs);
    write_file(logs / "job.sh", job_script);
    const auto submit = [&](const std::string& option, const std::vector<std::string>& more) {
        // A submission from within an array must not pass its index on to the gathering job.
        std::vector<std::string> command{
            "env",
            "-u",
            "SLURM_ARRAY_TASK_ID",
            "sbatch",
            "--parsable",
            option,
            "--chdir=" + logs.string(),
            logs / "job.sh",
            platform::executable_path().replace_filename("arenite-cli"),
            "study",
            fs::absolute(file),
            "--out",
            fs::absolute(folder)};
        command.insert(command.end(), more.begin(), more.end());
        const std::string answer = platform::output_of(command).value_or("");
        if (answer.empty()) {
            throw InputError("sbatch is missing, or has refused the job.");
        }
        return std::string(split(answer, ';').front());
    };
    Submission result;
    result.warnings = plan.warnings;
    result.realisations = std::ssize(plan.tasks);
    const Index jobs = std::min(parts, result.realisations);
    result.array_job =
        submit(text("--array=0-{}", jobs - 1), {"--parts", text("{}", jobs), "--device", device});
    try {
        result.gathering_job = submit("--dependency=afterany:" + result.array_job, {"--gather"});
    } catch (const InputError&) {
        const bool cancelled = platform::output_of({"scancel", result.array_job}).has_value();
        throw InputError(
            "sbatch has refused the gathering job. The array, job {}, {}.", result.array_job,
            cancelled ? "is cancelled"
                      : "is still queued: cancel it, or gather its results when it ends");
    }
    return result;
}

} // namespace arenite::operations
