#include "ui/tasks/files.h"

#include "base/installation.h"
#include "base/npy.h"
#include "base/words.h"
#include "io/grid_files.h"
#include "ui/widgets.h"

namespace arenite::ui {

namespace {

void start_import(Workbench& bench, const Path& path, ItemKind kind, Step step,
                  const std::function<Content(Json&)>& read) {
    bench.jobs.add(
        {QObject::tr("Reading %1").arg(from_path(path.filename())), Lane::files,
         [=, &bench](const Job&) {
             Json record{{"source", path.filename().string()}};
             Content content = read(record);
             return
                 [&bench, step,
                  item = make_item(
                      kind, path == starter_model_path() ? "Starter model" : path.stem().string(),
                      std::move(content), record)] {
                     bench.document.add({item});
                     for (const Json& warning : item.record.value("warnings", Json::array())) {
                         bench.note(qt(warning));
                     }
                     Q_EMIT bench.step_wanted(step);
                 };
         }});
}

} // namespace

void start_log_import(Workbench& bench, const Path& path, const LogRequest& request) {
    start_import(bench, path, ItemKind::log, Step::well, [=](Json& record) {
        LoadedLog loaded = read_log(path, request);
        if (!loaded.warnings.empty()) {
            record["warnings"] = loaded.warnings;
        }
        return std::move(loaded.log);
    });
}

void start_grid_import(Workbench& bench, const Path& path) {
    start_import(bench, path, ItemKind::grid, Step::porosity,
                 [=](Json&) { return LockedGrid(read_grid(path)); });
}

void start_model_import(Workbench& bench, const Path& path) {
    start_import(bench, path, ItemKind::model, Step::generate,
                 [=](Json&) { return load_model(path); });
}

ItemKind kind_of_file(const Path& path) {
    const std::string extension = extension_of(path);
    if (extension == ".npy") {
        const Scan corner = read_npy(path, {Box{{}, {1, 1, 1}}});
        const Shape shape = corner.whole;
        return corner.type().kind == SampleKind::floating &&
                       std::min({shape.z, shape.y, shape.x}) < cell_voxels
                   ? ItemKind::grid
                   : ItemKind::scan;
    }
    if (extension == ".csv" || extension == ".txt") {
        std::string start(200, ' ');
        open_input(path).getline(start.data(), std::ssize(start));
        const std::string header = lower_case(start);
        return std::ranges::count(words_of(header, ",;\t \"\r"), "y") > 0 &&
                       header.find("dep") == std::string::npos
                   ? ItemKind::grid
                   : ItemKind::log;
    }
    return extension == ".las"           ? ItemKind::log
           : extension == ".safetensors" ? ItemKind::model
                                         : ItemKind::scan;
}

} // namespace arenite::ui
