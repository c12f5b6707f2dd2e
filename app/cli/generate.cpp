#include "generator/generate.h"
#include "base/installation.h"
#include "command.h"
#include "io/grid_files.h"
#include "io/volume_files.h"

namespace arenite::cli {

namespace {

class Generate final : public Command {
public:
    void declare(Options& options) override {
        options.add("--grid", grid_, "The porosity grid (.npy or .csv)", Need::required);
        options.add("--out", output_, "The volume to write", Need::required);
        options.add("--model", model_, "A trained model");
        options.add("--seed", generation_.seed, "The same seed gives the same rock");
        options.add("--temperature", generation_.temperature,
                    "In place of the model's; lower is coarser");
        options.add_flag("--draft", generation_.draft, "Quicker, and less true to the rock");
        options.add("--device", device_, "auto, cpu, cuda or cuda:N");
    }

    void run(Console& console) override {
        generation_.device = choose_device(device_);
        require_distinct(grid_, output_);
        const PorosityGrid grid = read_grid(grid_);
        const Model model = load_model(model_path(model_));
        const auto sink = volume_sink(output_);
        if (const std::string warning = describe_extrapolation(model, grid); !warning.empty()) {
            console.warn(warning);
        }
        const GenerationReport report = generate(model, grid, generation_, *sink, console.job());

        const Shape shape = grid.shape() * cell_voxels;
        Json result{{"out", output_},
                    {"shape_zyx", shape},
                    {"voxel_um", to_micrometres(model.voxel_m)},
                    {"misfit_before_threshold", mean_misfit(grid, report.as_drawn)}};
        result.update(Json::parse(report.provenance));
        console.result(result, text("Wrote ", output_, ": ", shape, " voxels of ",
                                    to_micrometres(model.voxel_m), " µm, 1 = pore"));
    }

private:
    std::string grid_;
    std::string output_;
    std::string model_ = "starter";
    std::string device_ = "auto";
    GenerationOptions generation_;
};

} // namespace

CommandEntry generate_command() {
    return {"generate", "Generate rock that honours a porosity grid", std::make_unique<Generate>()};
}

} // namespace arenite::cli
