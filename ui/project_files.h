#pragma once

#include "project/autosave.h"
#include "ui/workbench.h"

#include <QTimer>
#include <QWidget>

namespace arenite::ui {

/// Opens, saves and autosaves the document, and asks before anything is lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    ProjectFiles(Workbench& bench, QWidget* window);

    /// Empty until the project is saved.
    [[nodiscard]] const Path& file() const { return file_; }
    [[nodiscard]] static QStringList recent();
    /// The autosaves of windows that crashed, the latest first.
    [[nodiscard]] const std::vector<Path>& abandoned() const { return abandoned_; }

    /// The new project holds the starter model.
    void start_new(const Then& then = [] {});
    void choose_and_open();
    void open(const Path& path);
    void recover(const Path& folder);
    void discard(const Path& folder);
    void save(const Then& then = [] {});
    void save_as(const Then& then = [] {});

    /// Asks about running jobs and unsaved changes, stops the jobs, and then goes on.
    void leave(const Then& then);
    /// The same, and clears the autosave.
    void close(const Then& then);

Q_SIGNALS:
    /// The file, the recent projects or the abandoned ones have changed.
    void changed();

private:
    void ask_about_changes(const Then& then);
    void stop_jobs(const Then& then);
    void adopt(const UnsavedWork& work, bool modified);
    void remember(const Path& path, const FileStamp& stamp);
    /// With no `expected` stamp, the user has agreed to replace whatever is there.
    void write(const Path& path, const std::optional<FileStamp>& expected, const Then& then);
    /// Keeps the work, or clears it. A failure to clear does not hold up `then`.
    void autosave(bool wanted, const Then& then = [] {});
    void find_abandoned();

    Workbench& bench_;
    QWidget* window_;
    Path file_;
    FileStamp stamp_;
    bool saving_ = false;
    Then after_jobs_;
    std::vector<Path> abandoned_;
    QTimer autosave_timer_;
    /// Used only by jobs of the files lane.
    std::shared_ptr<std::optional<Autosave>> autosave_ =
        std::make_shared<std::optional<Autosave>>();
};

/// A folder of the user's own for what the program keeps between runs.
Path state_folder(const char* name);

} // namespace arenite::ui
