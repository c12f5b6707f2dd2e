#pragma once

#include "base/files.h"

namespace arenite {

const char* version();

/// A file that ships with the program.
Path data_path(const Path& name);
/// A library that does.
Path library_path(const Path& name);

inline Path starter_model_path() {
    return data_path("starter.safetensors");
}

/// The file of a model that the user names, where "starter" names that one.
inline Path model_path(const Path& name) {
    return name == "starter" ? starter_model_path() : name;
}

/// The folder with README.md and the manual.
inline Path manual_folder() {
    return data_path({}).parent_path().parent_path() / "doc" / "arenite";
}

/// As in "Arenite 1.0.0", for the record of what made a result.
std::string made_by();

} // namespace arenite
