#pragma once

#include "base/files.h"

#include <string>

namespace arenite::cli {

struct SlurmJobs {
    std::string array;
    std::string gathering;
};

/// Submits a study as an array of `parts` jobs, and a job that gathers them however they end.
/// Throws InputError if there is no sbatch, or if it refuses.
SlurmJobs submit_study(const Path& study, const Path& folder, std::int64_t parts,
                       const std::string& device);

} // namespace arenite::cli
