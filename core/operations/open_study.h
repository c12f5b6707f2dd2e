#pragma once

#include "operations/import_core.h"

namespace arenite::operations {

/// What a study's file has beside its settings.
struct StudySources {
    Path log = {};
    LogRequest request = {};

    std::string uwi = {};
    PlugFile plugs = {};
    TopsFile tops = {};
    std::string tops_model = "starter";
};

Parameters parameters(StudySources& sources);

/// Reads a study's JSON file, and the files that it names from its own folder; or else the study of
/// a project's log. Throws InputError, which names a key that is unknown or of the wrong type.
Study open_study(const Path& path, const Job& job = {});

} // namespace arenite::operations
