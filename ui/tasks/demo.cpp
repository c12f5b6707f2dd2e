#include "ui/tasks/demo.h"

#include "study/well/demo.h"
#include "ui/tasks/measurement.h"
#include "ui/tasks/well.h"

namespace arenite::ui {

void start_demo(Workbench& bench) {
    const Item model = bench.document.require(ItemKind::model);
    const Item grid = make_item(ItemKind::grid, "Layers", Grid(demo_grid(*model.get<Model>())));
    const Item log = make_item(ItemKind::log, "Synthetic well", demo_log(*model.get<Model>()));
    StudySettings settings = demo_study();
    for (Zone& zone : settings.zones) {
        zone.model = model.id;
    }
    bench.document.add({log, operations::settings_item(log, settings), grid});
    bench.document.mark_saved(bench.document.serial());
    Q_EMIT bench.page_wanted(PageId::generate);
    Q_EMIT bench.generation_wanted(
        [&bench] { start_checks(bench, {bench.document.require(ItemKind::rock)}, {}); });
}

} // namespace arenite::ui
