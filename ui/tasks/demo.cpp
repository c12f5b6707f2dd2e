#include "ui/tasks/demo.h"

#include "operations/make_grid.h"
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
    // Layered rock cannot be scored against the training rock, so Check opens on one that can.
    const auto like =
        operations::make_grid(model.get<Model>().get(), {model.get<Model>()->cells.mean}, {});
    const Item twin = make_item(ItemKind::grid, "Like the training rock", like.grid, like);
    bench.document.add({log, operations::settings_item(log, settings), grid, twin});
    bench.document.mark_saved(bench.document.serial());
    Q_EMIT bench.page_wanted(PageId::generate);
    const auto layered = std::make_shared<Item>();
    Q_EMIT bench.generation_wanted(
        [&bench, layered] { *layered = bench.document.require(ItemKind::rock); });
    bench.document.select(twin.id);
    Q_EMIT bench.generation_wanted([&bench, layered] {
        const Item rock = bench.document.require(ItemKind::rock);
        start_checks(bench, layered->content ? std::vector{rock, *layered} : std::vector{rock}, {});
        bench.document.select(layered->id);
        Q_EMIT bench.rock_suggested(rock.id, layered->id);
    });
    bench.document.select(grid.id);
}

} // namespace arenite::ui
