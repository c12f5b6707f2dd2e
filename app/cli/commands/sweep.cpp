#include "app/cli/command.h"
#include "operations/generate.h"
#include "operations/input_name.h"
#include "operations/run_sweep.h"
#include "project/content.h"

namespace arenite::cli {
namespace {

class RunSweep final : public Command {
public:
    Parameters options() override {
        return {
            Parameter(&file_, "sweep", "Sweep", "The sweep's JSON file, or a sweep in a project.")
                .spelt("SWEEP")
                .needed()
                .read(),
            folder_parameter(folder_, "The folder for results.csv, results.json and report.html. "
                                      "It keeps each case, so the same command resumes a run."),
            device_parameter(device_)};
    }

    void run(Console& console) override {
        operations::OpenedSweep opened = operations::open_sweep(file_, console.job());
        console.warn(opened.warnings);
        opened.input.device = device_;
        if (opened.sweep.generates || given.contains("device")) {
            choose_device(device_);
        }
        make_folder(folder_);
        const std::vector outputs{folder_ / "results.csv", folder_ / "results.json",
                                  folder_ / "report.html"};
        operations::require_safe_outputs(opened.sources, outputs);
        const SweepResult result =
            operations::run_sweep(opened.input, opened.sweep, folder_, console.job());
        write_file(folder_ / "results.json", to_json(result) + '\n');
        for (const auto& [name, content] : files_of(result)) {
            write_file(folder_ / name, content);
        }
        console.print(text("{}\nWrote {}", describe(result), outputs[0].string()), result, folder_);
    }

private:
    Path file_;
    Path folder_;
    std::string device_ = "auto";
};

} // namespace

CommandEntry sweep_command() {
    return {"sweep", "Run one operation over lists of values", std::make_unique<RunSweep>()};
}

} // namespace arenite::cli
