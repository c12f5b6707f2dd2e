#include "operations/demo.h"
#include "app/cli/command.h"
#include "base/units.h"
#include "operations/import_model.h"

namespace arenite::cli {

namespace {

class Demo final : public Command {
public:
    Parameters options() override {
        return joined(
            {{folder_parameter(folder_, "The folder for the results.")}, parameters(generation_)});
    }

    void run(Console& console) override {
        const auto result = operations::write_demo(operations::import_model("starter").model,
                                                   generation_, folder_, console.job());
        const Path folder = std::filesystem::absolute(folder_);
        console.print(text("Generated a layered 256³ rock: porosity {:.3f}, k {:.0f} mD across the "
                           "layers.\nThe results are in {}:\n"
                           "  grid.npy      the porosity grid\n"
                           "  rock.tif      the rock, 1 = pore\n"
                           "  s2.csv        its two-point probability\n"
                           "  kr.csv        its Pc and k_r\n"
                           "  summary.json  its figures, beside the training rock's\n"
                           "  synthetic.las a made-up well log\n"
                           "  study.json    a study of that log, for the `study` command",
                           result.summary.porosity,
                           result.summary.permeability_m2 / units::millidarcy, folder.string()),
                      result, folder);
    }

private:
    Path folder_;
    operations::GenerateParameters generation_;
};

} // namespace

CommandEntry demo_command() {
    return {"demo", "Generate and measure a layered rock with the starter model",
            std::make_unique<Demo>()};
}

} // namespace arenite::cli
