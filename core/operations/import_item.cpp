#include "operations/import_item.h"

#include "operations/import_grid.h"
#include "operations/import_log.h"
#include "operations/import_model.h"

namespace arenite::operations {

Item import_item(ItemKind kind, const Path& path, const ItemReading& reading, const Job& job) {
    const auto item = [&](const Result& origin, Content content) {
        return make_item(kind, origin.provenance.source, std::move(content), origin);
    };
    if (kind == ItemKind::log) {
        LogResult read = import_log(path, reading.log);
        return item(read, std::move(read.log));
    }
    if (kind == ItemKind::grid) {
        GridResult read = import_grid(path);
        return item(read, std::move(read.grid));
    }
    if (kind == ItemKind::model) {
        ModelResult read = import_model(path);
        return item(read, std::move(read.model));
    }
    if (kind == ItemKind::result) {
        Result origin;
        origin.provenance.source = path.filename();
        const std::string json = read_file(path, 100'000'000);
        try {
            return item(origin, read_result({}, json));
        } catch (const InputError&) {
            throw InputError("{} is not a JSON object, as a command's --json prints.", path);
        }
    }
    ImportedScan read = import_scan(path, reading.volume, job.part(0, 0.9));
    Item made = item(read, PackedRock(read.take_rock().rock, job.part(0.9, 1)));
    if (kind == ItemKind::scan) {
        made.scan_file = read.file;
        made.recipe = read.recipe;
    }
    return made;
}

} // namespace arenite::operations
