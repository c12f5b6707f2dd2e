#pragma once

#include "project/project_file.h"

namespace arenite {

/// A project with changes that were never saved, and the file that it came from, if any.
struct UnsavedWork {
    Project project;
    Path file = {};
    FileStamp stamp = {};
};

/// Keeps unsaved work in a private folder under `root`, with a file for each item, so that no
/// item is written twice. The folder stays after a crash, or until clear().
class Autosave {
public:
    explicit Autosave(const Path& root);
    ~Autosave();
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    void keep(const UnsavedWork& work);
    void clear();

    /// The folders with work under `root` whose programs have ended, the latest first.
    static std::vector<Path> abandoned(const Path& root);
    /// Throws InputError.
    static UnsavedWork recover(const Path& folder, const Job& job = {});

private:
    Path folder_;
    /// Its lock tells other programs that this one still runs.
    platform::OpenFile held_;
};

} // namespace arenite
