#include "operations/import_grid.h"

#include "base/fields.h"
#include "io/tables/grid_files.h"
#include "operations/project_input.h"

namespace arenite::operations {

void fields(Fields& field, GridResult& made) {
    result_fields(field, made);
    field.derived("cells_zyx", made.grid.shape());
    field.derived("cell_voxels", made.grid.cell_side);
    field.derived("porosity", mean_porosity(made.grid.porosity));
}

std::string describe(const GridResult& made) {
    return text("{} cells, mean porosity {:.4f}", made.grid.shape(),
                mean_porosity(made.grid.porosity));
}

GridResult import_grid(const Path& path) {
    GridResult result;
    if (const InputName input(path); input.in_project()) {
        const Item item = read_item(input, ItemKind::grid);
        result.provenance.source = item.name;
        result.grid = *item.get<Grid>();
    } else {
        result.provenance.source = path.filename();
        result.grid = read_grid(path, &result.warnings);
    }
    return result;
}

} // namespace arenite::operations
