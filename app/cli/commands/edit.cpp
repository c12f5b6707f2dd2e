#include "app/cli/command.h"
#include "io/tables/grid_files.h"
#include "operations/edit_grid.h"
#include "operations/import_model.h"
#include "operations/project_input.h"
#include "project/project_file.h"

namespace arenite::cli {

namespace {

class EditGrid final : public Command {
public:
    Parameters options() override {
        return joined(
            {{Parameter(&grid_, "grid", "Grid", "The grid to edit.").spelt("GRID").needed().read(),
              output_parameter(output_, "The grid to write, as .npy or .csv. Without it, a "
                                        "project's grid is changed in place."),
              operations::model_parameter(model_,
                                          "whose scans give the cells' variability and range")},
             parameters(edit_)});
    }

    void run(Console& console) override {
        const operations::InputName input(grid_);
        const bool locks =
            edit_.edit == operations::Edit::lock || edit_.edit == operations::Edit::unlock;
        if (output_.empty() ? !input.in_project() : locks) {
            throw InputError(
                "Give --out, or edit a project's grid in place. Only a project keeps locks.");
        }
        const Model model = operations::import_model(model_).model;
        operations::GridResult result;
        if (output_.empty()) {
            auto [project, stamp] = open_project(input.file, console.job());
            const Item item =
                operations::pick_item(project, ItemKind::grid, input.item, input.file);
            result = operations::edit_grid(*item.get<Grid>(), edit_, &model, console.job());
            if (project.revise(item.id, result.grid)) {
                save_project(input.file, project, stamp, console.job());
            }
        } else {
            require_grid_output(output_);
            result = operations::edit_grid(console.heeding(operations::import_grid(grid_)).grid,
                                           edit_, &model, console.job());
            write_grid(output_, result.grid);
        }
        const Path written = output_.empty() ? input.file : output_;
        console.print(text("Wrote {}: {}", written.string(), describe(result)), result, written);
    }

private:
    Path grid_;
    Path output_;
    Path model_ = "starter";
    operations::GridEdit edit_;
};

} // namespace

CommandEntry edit_command() {
    return {"edit", "Edit, lock or resize the cells of a grid", std::make_unique<EditGrid>()};
}

} // namespace arenite::cli
