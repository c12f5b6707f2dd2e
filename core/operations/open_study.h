#pragma once

#include "operations/import_log.h"
#include "study/well/well_study.h"

namespace arenite::operations {

/// What a study's file has beside its settings.
struct StudySources {
    Path log = {};
    LogRequest request = {};
    std::string well = {};
    PlugFile plugs = {};
};

Parameters parameters(StudySources& sources);

/// Reads a study's JSON file, and the files that it names from its own folder; or else the study of
/// a project's log. Throws InputError, which names a key that is unknown or of the wrong type.
Study open_study(const Path& path, const Job& job = {});

} // namespace arenite::operations
