#include "app/cli/volume_input.h"
#include "base/units.h"
#include "io/volumes/volume_files.h"
#include "operations/import_grid.h"
#include "operations/import_model.h"
#include "operations/regenerate.h"

namespace arenite::cli {

namespace {

class Generate final : public Command {
public:
    Parameters options() override {
        const auto of_rock = [this] { return !rock_.file.empty(); };
        return joined({{Parameter(&grid_, "grid", "Grid",
                                  "The grid, as .npy or .csv. With --rock it may be left "
                                  "out, and the cells keep their porosity.")
                            .read(),
                        output_parameter(output_, "The volume to write.").needed(),
                        operations::model_parameter(model_, "that generates")},
                       parameters(generation_),
                       {Parameter(&draft_, "draft", "Draft",
                                  "It changes nothing: all rock is generated in full."),
                        Parameter(&rock_.file, "rock", "Rock",
                                  "A rock of which only the cells of --region are drawn again.")
                            .read(),
                        Parameter(&region_, "region", "Region",
                                  "The cells of that rock to draw again, as z0:z1,y0:y1,x0:x1. Its "
                                  "ends are excluded.")
                            .only_if(of_rock)},
                       only_if(of_rock, rock_.options())});
    }

    void run(Console& console) override {
        if (rock_.file.empty() ? grid_.empty() : !region_) {
            throw InputError("Give --grid GRID, or --rock VOLUME with --region.");
        }
        const auto sink = volume_sink(output_);
        const Grid grid =
            grid_.empty() ? Grid() : console.heeding(operations::import_grid(grid_)).grid;
        const Model model = operations::import_model(model_).model;
        GenerationReport report;
        if (region_) {
            const NamedRock old = rock_.rock(console);
            report = operations::regenerate(
                model, old, grid_.empty() ? Grid(cell_porosity(old.rock.with(model.micro))) : grid,
                *region_, generation_, *sink, console.job());
        } else {
            report = operations::generate(model, grid, generation_, *sink, console.job());
        }
        console.print(text("Wrote {}: {} voxels of {:g} µm, 1 = pore", output_.string(),
                           report.shape, to_micrometres(report.voxel_m)),
                      report, output_);
    }

private:
    Path grid_;
    Path output_;
    Path model_ = "starter";
    operations::GenerateParameters generation_;
    VolumeInput rock_;
    std::optional<Box> region_;
    bool draft_ = false;
};

} // namespace

CommandEntry generate_command() {
    return {"generate", "Generate rock that honours a porosity grid", std::make_unique<Generate>()};
}

} // namespace arenite::cli
