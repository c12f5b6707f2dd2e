#include "operations/import_log.h"

#include "operations/project_input.h"

namespace arenite::operations {

LogResult import_log(const Path& path, const LogRequest& request) {
    require_in_range(request);
    LogResult result;
    if (const InputName input(path); input.in_project()) {
        const Item item = read_item(input, ItemKind::log);
        result.provenance.source = item.name;
        result.log = *item.get<WellLog>();
    } else {
        LoadedLog loaded = read_log(path, request);
        result.provenance.source = path.filename();
        result.warnings = std::move(loaded.warnings);
        result.log = std::move(loaded.log);
    }
    return result;
}

} // namespace arenite::operations
