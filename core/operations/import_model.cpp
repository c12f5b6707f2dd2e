#include "operations/import_model.h"

#include "operations/project_input.h"

namespace arenite::operations {

ModelResult import_model(const Path& path) {
    ModelResult result;
    if (const InputName input(path); input.in_project()) {
        const Item item = read_item(input, ItemKind::model);
        result.provenance.source = item.name;
        result.model = *item.get<Model>();
    } else {
        result.provenance.source = model_path(path).filename();
        result.model = load_model(model_path(path));
    }
    return result;
}

} // namespace arenite::operations
