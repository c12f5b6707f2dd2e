#pragma once

#include "study/well/realisations.h"
#include "study/well/study_result.h"

namespace arenite::operations {

// Each realisation is kept in `folder` under what made it, so a study that was stopped goes on from
// there. These throw InputError for a study that is not valid.

/// Runs a share of the realisations that are missing. Returns how many it ran.
Index run_study_part(const Study& study, const Path& folder, Share share, const std::string& device,
                     const Job& job = {});

/// The results. Throws InputError if a realisation has not been run.
StudyResult gather_study(const Study& study, const Path& folder);

/// The results from the levels that an earlier result holds, with no generation. There are none if
/// the study needs other realisations.
std::optional<StudyResult> recalibrate_study(const Study& study, const StudyResult& earlier);

inline StudyResult run_study(const Study& study, const Path& folder, const std::string& device,
                             const Job& job = {}) {
    run_study_part(study, folder, {}, device, job);
    return gather_study(study, folder);
}

/// Throws InputError if the study is not valid, or if a result in `folder` cannot be written or
/// would replace an input.
void require_study_folder(const Study& study, const Path& folder);

/// Writes its files and results.json, and removes the tables of an earlier run in another format.
void write_study(const StudyResult& result, const Path& folder);

} // namespace arenite::operations
