#pragma once

#include "project/project.h"

namespace arenite {

inline constexpr const char* project_extension = ".arenite";

/// Changes whenever a file is written or replaced. It is empty if there is no such file.
using FileStamp = std::string;
FileStamp stamp_of(const Path& path);

class ChangedOnDisk : public InputError {
public:
    explicit ChangedOnDisk(const Path& path)
        : InputError("Something else has written {} since it was read, so it is left as it is.",
                     path) {}
};

struct OpenedProject {
    Project project;
    FileStamp stamp;
};

/// Throws InputError for a file that is damaged, or of a newer format.
OpenedProject open_project(const Path& path, const Job& job = {});

/// Replaces the file in one step, and returns its new stamp. Throws ChangedOnDisk unless the file
/// has the stamp `expected`, and InputError if it is a project of a newer format. Whatever fails,
/// the file stays as it was.
FileStamp save_project(const Path& path, const Project& project, const FileStamp& expected,
                       const Job& job = {});

} // namespace arenite
