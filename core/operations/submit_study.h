#pragma once

#include "base/files.h"
#include "base/result.h"

namespace arenite::operations {

/// Slurm's default limit on an array.
inline constexpr Index max_study_parts = 1000;

struct Submission : Result {
    Index realisations = 0;
    std::string array_job;
    std::string gathering_job;
};

void fields(Fields& field, Submission& submission);
std::string describe(const Submission& submission);

/// Submits the study of a file to Slurm, as an array of up to `parts` jobs, and a job that gathers
/// them in `folder` however they end. Throws InputError if there is no sbatch, or if it refuses.
Submission submit_study(const Path& file, const Path& folder, Index parts = max_study_parts,
                        const std::string& device = "auto");

} // namespace arenite::operations
