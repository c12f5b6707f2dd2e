#include "study/demo.h"
#include "base/installation.h"
#include "base/units.h"
#include "command.h"

#include <format>

namespace arenite::cli {

namespace {

class Demo final : public Command {
public:
    void declare(Options& options) override {
        options.add("--out", folder_, "The folder for the results", Need::required);
        options.add("--seed", generation_.seed, "The same seed gives the same rock");
        options.add("--device", device_, "auto, cpu, cuda or cuda:N");
    }

    void run(Console& console) override {
        generation_.device = choose_device(device_);
        const Model model = load_model(starter_model_path());
        const auto [summary, misfit] = write_demo(model, folder_, generation_, console.job());
        const std::string folder = std::filesystem::absolute(folder_).string();
        Json result = summary;
        result.update({{"out", folder}, {"cell_porosity_misfit", misfit}});
        console.result(result,
                       std::format("Generated a layered 256³ rock: porosity {:.3f}, k {:.0f} mD "
                                   "across the layers.\nThe results are in {}:\n"
                                   "  grid.npy      the porosity grid\n"
                                   "  rock.tif      the rock, 1 = pore\n"
                                   "  s2.csv        its two-point probability\n"
                                   "  kr.csv        its Pc and k_r\n"
                                   "  summary.json  its figures, beside the training rock's\n"
                                   "  synthetic.las a made-up well log\n"
                                   "  study.json    a study of that log, for the `study` command",
                                   summary.porosity, summary.permeability_m2 / units::millidarcy,
                                   folder));
    }

private:
    std::string folder_;
    std::string device_ = "auto";
    GenerationOptions generation_;
};

} // namespace

CommandEntry demo_command() {
    return {"demo", "Generate and measure a layered rock with the starter model",
            std::make_unique<Demo>()};
}

} // namespace arenite::cli
