#include "ui/tasks/files.h"

#include "ui/widgets.h"

namespace arenite::ui {

void start_import(Workbench& bench, ItemKind kind, const Path& path,
                  const operations::ItemReading& reading) {
    bench.jobs.add({QObject::tr("Reading %1").arg(from_path(path.filename())), Lane::files,
                    [=, &bench](const Job& job) {
                        Item item = operations::import_item(kind, path, reading, job);
                        item.name = path == starter_model_path() ? "Starter model"
                                                                 : Path(item.name).stem().string();
                        return [&bench, kind, add = bench.adding({item})] {
                            add();
                            Q_EMIT bench.page_wanted(kind == ItemKind::log    ? PageId::well
                                                     : kind == ItemKind::grid ? PageId::porosity
                                                                              : PageId::generate);
                        };
                    }});
}

} // namespace arenite::ui
