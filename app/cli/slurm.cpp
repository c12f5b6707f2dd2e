#include "slurm.h"

#include "base/errors.h"
#include "base/words.h"

#include <array>
#include <cstdio>

namespace arenite::cli {

namespace {

/// Names reach the job as arguments, so none is ever read as shell code.
constexpr const char* job_script = R"(#!/bin/sh
#SBATCH --job-name=arenite
#SBATCH --output=slurm-%A_%a.log
exec "$@" ${SLURM_ARRAY_TASK_ID:+--part "$SLURM_ARRAY_TASK_ID"}
)";

std::string shell_quoted(const std::string& word) {
    std::string result = "'";
    for (const char letter : word) {
        result += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return result + '\'';
}

/// Returns the job's id.
std::string sbatch(const std::vector<std::string>& arguments) {
    // A submission from within an array must not pass its index on to the gathering job.
    std::string command = "unset SLURM_ARRAY_TASK_ID; sbatch --parsable";
    for (const std::string& argument : arguments) {
        command += ' ' + shell_quoted(argument);
    }
    FILE* output = ::popen(command.c_str(), "r"); // NOLINT(bugprone-command-processor): all quoted
    std::array<char, 256> line{};
    const bool answered =
        output != nullptr && std::fgets(line.data(), line.size(), output) != nullptr;
    if (output == nullptr || ::pclose(output) != 0 || !answered) {
        throw InputError("sbatch is missing, or has refused the job.");
    }
    return std::string(split(line.data(), ';').front());
}

} // namespace

SlurmJobs submit_study(const Path& study, const Path& folder, std::int64_t parts,
                       const std::string& device) {
    namespace fs = std::filesystem;
    const Path logs = fs::absolute(folder / "slurm");
    make_folder(logs);
    write_file(logs / "job.sh", job_script);
    const auto submit = [&](const std::string& option, const std::vector<std::string>& more) {
        std::vector<std::string> arguments{
            option,  "--chdir=" + logs.string(), logs / "job.sh", fs::canonical("/proc/self/exe"),
            "study", fs::absolute(study),        "--out",         fs::absolute(folder)};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return sbatch(arguments);
    };
    const std::string array =
        submit(text("--array=0-", parts - 1), {"--parts", text(parts), "--device", device});
    return {array, submit("--dependency=afterany:" + array, {"--gather"})};
}

} // namespace arenite::cli
