#include "base/npy.h"
#include "generator/generate.h"
#include "volume_options.h"

#include <format>

namespace arenite::cli {

namespace {

class Grid final : public Command {
public:
    void declare(Options& options) override {
        options.add("--out", output_, "The grid to write (.npy)", Need::required);
        options.add("--from-volume", input_, "Take each cell's porosity from this volume");
        volume_.declare(options);
        options.add("--cells", cells_, "The number of 64³ cells, as Z,Y,X");
        options.add("--porosity", porosity_, "The porosity of every cell, as a fraction");
        options.add("--model", model_, "Warn of cells outside this model's range");
    }

    void run(Console& console) override {
        if (extension_of(output_) != ".npy") {
            throw InputError("The name ", Path(output_), " must end in .npy.");
        }
        require_writable(output_);
        const PorosityGrid grid = make(console);
        if (!model_.empty()) {
            const std::string warning = describe_extrapolation(load_model(model_), grid);
            if (!warning.empty()) {
                console.warn(warning);
            }
        }
        write_npy(output_, grid);
        const double mean = mean_porosity(grid);
        console.result({{"out", output_}, {"cells_zyx", grid.shape()}, {"porosity", mean}},
                       std::format("Wrote {}: {} cells, mean porosity {:.4f}", output_,
                                   text(grid.shape()), mean));
    }

private:
    PorosityGrid make(Console& console) const {
        if (input_.empty() && porosity_ && cells_.size() == 3) {
            return uniform_grid({cells_[0], cells_[1], cells_[2]}, *porosity_);
        }
        if (input_.empty() || porosity_ || !cells_.empty()) {
            throw InputError(
                "Give either --from-volume VOLUME, or --cells Z,Y,X with --porosity P.");
        }
        require_distinct(input_, output_);
        const PoreMask pores = volume_.pores_of(volume_.read(input_, console), input_, console);
        PorosityGrid grid = cell_porosity(pores);
        if (grid.shape() * cell_voxels != pores.shape()) {
            console.note(text("The whole cells cover the first ", grid.shape() * cell_voxels,
                              " of ", pores.shape(), " voxels."));
        }
        return grid;
    }

    std::string output_;
    std::string input_;
    VolumeOptions volume_;
    std::vector<Index> cells_;
    std::optional<double> porosity_;
    std::string model_;
};

} // namespace

CommandEntry grid_command() {
    return {"grid", "Make a porosity grid", std::make_unique<Grid>()};
}

} // namespace arenite::cli
