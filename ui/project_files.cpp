#include "ui/project_files.h"

#include "base/installation.h"
#include "ui/dialogs/file_choice.h"
#include "ui/widgets.h"

#include <QSettings>
#include <QStandardPaths>

namespace arenite::ui {

namespace {

constexpr const char* project_filter = "Arenite project (*.arenite)";

} // namespace

Path state_folder(const char* name) {
    return to_path(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / name;
}

ProjectFiles::ProjectFiles(Workbench& bench, QWidget* window) : bench_(bench), window_(window) {
    autosave_timer_.setSingleShot(true);
    autosave_timer_.setInterval(2000);
    connect(&autosave_timer_, &QTimer::timeout, this,
            [this] { autosave(bench_.document.modified()); });
    connect(&bench.document, &Document::changed, this, [this] {
        if (!autosave_timer_.isActive()) {
            autosave_timer_.start();
        }
    });
    connect(&bench.jobs, &JobQueue::changed, this, [this] {
        if (after_jobs_ && bench_.jobs.listed().empty()) {
            std::exchange(after_jobs_, {})();
        }
    });
    find_abandoned();
}

QStringList ProjectFiles::recent() {
    return QSettings().value("recent").toStringList();
}

void ProjectFiles::find_abandoned() {
    bench_.jobs.add({.title = tr("Looking for unsaved work"),
                     .lane = Lane::files,
                     .work =
                         [this, root = state_folder("autosave")](const Job&) {
                             return [this, found = Autosave::abandoned(root)] {
                                 abandoned_ = found;
                                 Q_EMIT changed();
                             };
                         },
                     .quiet = true});
}

void ProjectFiles::remember(const Path& path, const FileStamp& stamp) {
    file_ = path;
    stamp_ = stamp;
    if (!path.empty()) {
        QStringList files = recent();
        files.removeAll(from_path(path));
        files.prepend(from_path(path));
        QSettings().setValue("recent", files.mid(0, 8));
    }
    Q_EMIT changed();
}

void ProjectFiles::adopt(const UnsavedWork& work, bool modified) {
    bench_.jobs.cancel_listed();
    remember(work.file, work.stamp);
    bench_.document.reset(work.project, modified);
    bench_.workspace.restore(work.project.workspace);
}

void ProjectFiles::start_new(const Then& then) {
    leave([this, then] {
        adopt({}, false);
        bench_.jobs.add({.title = tr("Loading the starter model"),
                         .lane = Lane::files,
                         .work =
                             [this, then](const Job&) {
                                 return [this, then,
                                         starter = make_item(ItemKind::model, "Starter model",
                                                             load_model(starter_model_path()))] {
                                     Project project = bench_.document.project();
                                     project.put(starter);
                                     bench_.document.reset(std::move(project),
                                                           bench_.document.modified());
                                     then();
                                 };
                             },
                         .quiet = true});
    });
}

void ProjectFiles::choose_and_open() {
    choose_input(window_, tr("Open a project"), project_filter,
                 [this](const Path& path) { open(path); });
}

void ProjectFiles::open(const Path& path) {
    leave([this, path] {
        bench_.jobs.add({tr("Opening %1").arg(from_path(path.filename())), Lane::files,
                         [this, path, serial = bench_.document.serial()](const Job& job) {
                             auto [project, stamp] = open_project(path, job);
                             return [this, serial,
                                     work = UnsavedWork{std::move(project),
                                                        std::filesystem::absolute(path), stamp}] {
                                 const auto show = [this, work] {
                                     adopt(work, false);
                                     if (!work.project.workspace.contains("window.page") ||
                                         work.project.workspace.at("window.page") == "0") {
                                         Q_EMIT bench_.page_wanted(
                                             bench_.document.current(ItemKind::rock) != nullptr
                                                 ? PageId::generate
                                                 : PageId::import);
                                     }
                                 };
                                 // The user may have gone on working while the file was read.
                                 bench_.document.serial() == serial ? show() : leave(show);
                             };
                         }});
    });
}

void ProjectFiles::recover(const Path& folder) {
    leave([this, folder] {
        bench_.jobs.add({tr("Recovering unsaved work"), Lane::files,
                         [this, folder, serial = bench_.document.serial()](const Job& job) {
                             return [this, folder, serial, work = Autosave::recover(folder, job)] {
                                 const auto show = [this, folder, work] {
                                     adopt(work, true);
                                     autosave(true, [this, folder] { discard(folder); });
                                 };
                                 bench_.document.serial() == serial ? show() : leave(show);
                             };
                         }});
    });
}

void ProjectFiles::discard(const Path& folder) {
    bench_.jobs.add({.title = tr("Removing an autosave"),
                     .lane = Lane::files,
                     .work =
                         [this, folder](const Job&) {
                             std::filesystem::remove_all(folder);
                             return [this] { find_abandoned(); };
                         },
                     .quiet = true});
}

void ProjectFiles::save(const Then& then) {
    file_.empty() ? save_as(then) : write(file_, stamp_, then);
}

void ProjectFiles::save_as(const Then& then) {
    choose_output(
        window_, tr("Save the project"), project_filter,
        file_.empty() ? "project" : file_.stem().string(), [this, then](const Path& path) {
            if (extension_of(path) == project_extension) {
                write(path, {}, then);
            } else { // the dialog has not asked about replacing a file of this longer name
                write(Path(path) += project_extension, FileStamp(), then);
            }
        });
}

void ProjectFiles::write(const Path& path, const std::optional<FileStamp>& expected,
                         const Then& then) {
    if (std::exchange(saving_, true)) { // its stamp is needed first
        QTimer::singleShot(100, this,
                           [=, this] { write(path, path == file_ ? stamp_ : expected, then); });
        return;
    }
    const auto conflict = [this, path, then] {
        ask(window_, tr("%1 has changed on disk.").arg(from_path(path.filename())),
            tr("Another window or program has written it. Replacing it loses what that one saved."),
            {{"save_as", tr("Save as…"), [this, then] { save_as(then); }},
             {"replace", tr("Replace"), [this, path, then] { write(path, {}, then); }},
             {"stay", tr("Cancel")}});
    };
    bench_.jobs.add({.title = tr("Saving %1").arg(from_path(path.filename())),
                     .lane = Lane::files,
                     .work = [=, this, project = bench_.snapshot(),
                              serial = bench_.document.serial()](const Job& job) -> Completion {
                         try {
                             return
                                 [=, this,
                                  stamp = save_project(
                                      path, project, expected ? *expected : stamp_of(path), job)] {
                                     remember(path, stamp);
                                     bench_.document.mark_saved(serial);
                                     then();
                                 };
                         } catch (const ChangedOnDisk& changed) {
                             throw Declined(changed.what(), conflict);
                         }
                     },
                     .always_completes = true,
                     .finally = [this] { saving_ = false; }});
}

void ProjectFiles::autosave(bool wanted, const Then& then) {
    autosave_timer_.stop();
    bench_.jobs.add({.title = tr("Autosave"),
                     .lane = Lane::files,
                     .work =
                         [wanted, then, store = autosave_, root = state_folder("autosave"),
                          work = UnsavedWork{bench_.snapshot(), file_, stamp_}](const Job&) {
                             if (wanted) {
                                 (*store ? **store : store->emplace(root)).keep(work);
                             } else if (*store) {
                                 (*store)->clear();
                             }
                             return wanted ? then : [] {};
                         },
                     .quiet = true,
                     .finally = wanted ? [] {} : then});
}

void ProjectFiles::leave(const Then& then) {
    if (saving_) {
        QTimer::singleShot(100, this, [this, then] { leave(then); });
    } else if (const auto jobs = bench_.jobs.listed(); jobs.empty()) {
        ask_about_changes(then);
    } else {
        ask(window_, tr("Stop the jobs that have not finished?"),
            tr("“%1” is running. Training and studies can be resumed later.")
                .arg(jobs.front().title),
            {{"stop_jobs", tr("Stop them"), [this, then] { ask_about_changes(then); }},
             {"stay", tr("Keep working")}});
    }
}

void ProjectFiles::ask_about_changes(const Then& then) {
    const auto go_on = [this, then] { stop_jobs(then); };
    if (!bench_.document.modified()) {
        go_on();
        return;
    }
    ask(window_, tr("Save the changes to this project?"), tr("They are lost if you do not."),
        {{"save", tr("Save"), [this, go_on] { save(go_on); }},
         {"discard", tr("Do not save"), go_on},
         {"stay", tr("Cancel")}});
}

void ProjectFiles::stop_jobs(const Then& then) {
    bench_.jobs.cancel_listed();
    if (bench_.jobs.listed().empty()) {
        then();
    } else {
        after_jobs_ = then;
    }
}

void ProjectFiles::close(const Then& then) {
    leave([this, then] {
        bench_.document.mark_saved(bench_.document.serial());
        autosave(false, then);
    });
}

} // namespace arenite::ui
