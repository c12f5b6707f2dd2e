#include "ui/tasks/files.h"

#include "base/installation.h"
#include "io/grid_files.h"
#include "ui/widgets.h"

namespace arenite::ui {

namespace {

void start_import(Workbench& bench, const Path& path, ItemKind kind, PageId page,
                  const std::function<Content(Json&)>& read) {
    bench.jobs.add(
        {QObject::tr("Reading %1").arg(from_path(path.filename())), Lane::files,
         [=, &bench](const Job&) {
             Json record{{"source", path.filename().string()}};
             Content content = read(record);
             return
                 [&bench, page,
                  item = make_item(
                      kind, path == starter_model_path() ? "Starter model" : path.stem().string(),
                      std::move(content), record)] {
                     bench.document.add({item});
                     for (const Json& warning : item.record.value("warnings", Json::array())) {
                         bench.note(qt(warning));
                     }
                     Q_EMIT bench.page_wanted(page);
                 };
         }});
}

} // namespace

void start_log_import(Workbench& bench, const Path& path, const LogRequest& request) {
    start_import(bench, path, ItemKind::log, PageId::well, [=](Json& record) {
        LoadedLog loaded = read_log(path, request);
        if (!loaded.warnings.empty()) {
            record["warnings"] = loaded.warnings;
        }
        return std::move(loaded.log);
    });
}

void start_grid_import(Workbench& bench, const Path& path) {
    start_import(bench, path, ItemKind::grid, PageId::porosity,
                 [=](Json&) { return LockedGrid(read_grid(path)); });
}

void start_model_import(Workbench& bench, const Path& path) {
    start_import(bench, path, ItemKind::model, PageId::generate,
                 [=](Json&) { return load_model(path); });
}

} // namespace arenite::ui
