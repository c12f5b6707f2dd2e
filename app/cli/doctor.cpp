#include "base/installation.h"
#include "command.h"
#include "generator/device_check.h"

namespace arenite::cli {

namespace {

class Doctor final : public Command {
public:
    void declare(Options& options) override {
        options.add("--model", model_, "The model to check with; the starter model by default");
    }

    void run(Console& console) override {
        const Path path = model_.empty() ? starter_model_path() : Path(model_);
        const Model model = load_model(path);
        Json report{{"version", version()},
                    {"libtorch", libtorch_version()},
                    {"cpu_threads", cpu_threads()},
                    {"model", fingerprint(model)},
                    {"devices", Json::array()}};
        std::string summary =
            text("Arenite ", version(), ", LibTorch ", libtorch_version(), "\nModel ",
                 fingerprint(model), ": ", path.string(), "\ncpu: ", cpu_threads(), " threads");
        bool all_agree = true;
        const std::vector<Device> devices = available_devices();
        for (const Device& device : devices) {
            Json entry{{"name", device.name()}};
            if (device.gpu) {
                const DeviceCheck check = check_against_cpu(model, device);
                entry.update({{"token_logit_error", check.token_logit_error},
                              {"voxel_logit_error", check.voxel_logit_error},
                              {"agrees_with_cpu", check.agrees()}});
                summary +=
                    text("\n", device.name(), check.agrees() ? ": agrees" : ": DISAGREES",
                         " with the CPU (relative error of token logits ", check.token_logit_error,
                         ", of voxel logits ", check.voxel_logit_error, ")");
                all_agree = all_agree && check.agrees();
            }
            report["devices"].push_back(entry);
        }
        console.result(report, devices.size() > 1
                                   ? summary
                                   : summary + "\nThis build finds no GPU, so none was checked.");
        if (!all_agree) {
            throw std::runtime_error("A GPU disagrees with the CPU. Use --device cpu.");
        }
    }

private:
    std::string model_;
};

} // namespace

CommandEntry doctor_command() {
    return {"doctor", "Report versions and devices, and check each GPU against the CPU",
            std::make_unique<Doctor>()};
}

} // namespace arenite::cli
