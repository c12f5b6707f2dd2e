#include "ui/tasks/files.h"

#include "ui/dialogs/reading_dialog.h"
#include "ui/widgets.h"

namespace arenite::ui {

namespace {

Completion read_item(Workbench& bench, ItemKind kind, const Path& path, const LogRequest& request,
                     const Job& job) {
    Item item = operations::import_item(kind, path, {.log = request}, job);
    item.name = path == starter_model_path() ? "Starter model" : Path(item.name).stem().string();
    return [&bench, kind, add = bench.adding({item})] {
        add();
        Q_EMIT bench.page_wanted(kind == ItemKind::log    ? PageId::well
                                 : kind == ItemKind::grid ? PageId::porosity
                                                          : PageId::generate);
    };
}

void ask_about_log(QWidget* parent, Workbench& bench, const Path& path) {
    const auto asked = std::make_shared<LogRequest>();
    auto* dialog = new ReadingDialog(parent, bench, path, parameters(*asked), [=, &bench] {
        return [=, &bench, request = *asked] {
            return read_item(bench, ItemKind::log, path, request, {});
        };
    });
    dialog->form().suggest("depth_unit", {{"m"}, {"ft"}});
    dialog->read();
}

} // namespace

void start_import(Workbench& bench, ItemKind kind, const Path& path) {
    bench.jobs.add({QObject::tr("Reading %1").arg(from_path(path.filename())), Lane::files,
                    [=, &bench](const Job& job) { return read_item(bench, kind, path, {}, job); }});
}

void start_reading_log(QWidget* parent, Workbench& bench, const Path& path) {
    bench.jobs.add({QObject::tr("Reading %1").arg(from_path(path.filename())), Lane::files,
                    [=, &bench](const Job& job) -> Completion {
                        try {
                            return read_item(bench, ItemKind::log, path, {}, job);
                        } catch (const InputError& error) {
                            if (!names_a_parameter(error)) {
                                throw;
                            }
                            return [=, &bench] { ask_about_log(parent, bench, path); };
                        }
                    }});
}

} // namespace arenite::ui
