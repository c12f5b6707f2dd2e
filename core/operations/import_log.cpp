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

Parameters parameters(PlugFile& plugs) {
    return {
        Parameter(&plugs.file, "plugs", "Plugs",
                  "A table of depth and porosity, whose rows are ties.")
            .read(),
        Parameter(&plugs.curve, "plug_curve", "Plug curve", "The column of porosity in that table.")
            .otherwise("The only one")};
}

Plugs import_plugs(const PlugFile& plugs) {
    Plugs result;
    if (!plugs.file.empty()) {
        const LogResult table = import_log(plugs.file);
        const PorosityLog porosity = porosity_log(table.log, {plugs.curve});
        result.provenance = table.provenance;
        for (const Warnings& found : {table.warnings, porosity.warnings}) {
            result.warnings.add(found, table.provenance.source + ": ");
        }
        result.ties = ties_from(porosity);
    }
    return result;
}

} // namespace arenite::operations
