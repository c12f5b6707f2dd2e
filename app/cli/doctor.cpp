#include "base/installation.h"
#include "command.h"
#include "generator/device_check.h"

#include <iomanip>

namespace arenite::cli {

namespace {

class Doctor final : public Command {
public:
    void declare(Options& options) override {
        options.add("--model", model_, "The model to check with");
        options.add("--time", cells_, "Time both presets on a cube of this many cells a side");
    }

    void run(Console& console) override {
        const Path path = model_path(model_);
        const Model model = load_model(path);
        Json report{{"version", version()},
                    {"libtorch", libtorch_version()},
                    {"cpu_threads", cpu_threads()},
                    {"model", fingerprint(model)},
                    {"devices", Json::array()}};
        summary_ = text(made_by(), ", LibTorch ", libtorch_version(), "\nModel ",
                        fingerprint(model), ": ", path.string());
        const std::vector<Device> devices = available_devices();
        bool all_agree = true;
        for (const Device& device : devices) {
            Json entry{{"name", device.name()}, {"description", device.describe()}};
            summary_ += '\n' + device.describe();
            if (device.gpu) {
                all_agree = examine_gpu(model, device, entry, console.job()) && all_agree;
            } else if (cells_ && devices.size() == 1) {
                time(model, device, entry, console.job());
            }
            report["devices"].push_back(entry);
        }
        console.result(report, devices.size() > 1
                                   ? summary_
                                   : summary_ + "\nThis build finds no GPU, so none was checked.");
        if (!all_agree) {
            throw std::runtime_error(
                "A GPU has failed, or disagrees with the CPU. Use --device cpu.");
        }
    }

private:
    /// One GPU's failure must not cost the report on the rest.
    bool examine_gpu(const Model& model, Device device, Json& entry, const Job& job) {
        try {
            const bool agrees = check(model, device, entry, job);
            time(model, device, entry, job);
            return agrees;
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& error) {
            entry["error"] = error.what();
            summary_ += text("\n  It FAILED: ", error.what());
            return false;
        }
    }

    bool check(const Model& model, Device device, Json& entry, const Job& job) {
        const DeviceCheck found = check_against_cpu(model, device, job);
        entry.update({{"token_logit_error", found.token_logit_error},
                      {"voxel_logit_error", found.voxel_logit_error},
                      {"tokenizer_gradient_error", found.tokenizer_gradient_error},
                      {"transformer_gradient_error", found.transformer_gradient_error},
                      {"surface_error", found.surface_error},
                      {"agrees_with_cpu", found.agrees()}});
        summary_ += "\n  " + found.describe();
        return found.agrees();
    }

    void time(const Model& model, Device device, Json& entry, const Job& job) {
        const Index cells = cells_.value_or(9);
        const GenerationTimes seconds = time_generation(model, cells, device, job);
        entry["generation"] = {{"side_voxels", cells * cell_voxels},
                               {"model_s", seconds.model},
                               {"draft_s", seconds.draft},
                               {"paper_preset_s", seconds.paper_preset}};
        summary_ += text("\n  ", cells * cell_voxels, "³ voxels take ", std::setprecision(3),
                         seconds.model, " s, as a draft ", seconds.draft,
                         " s, and with the paper preset ", seconds.paper_preset, " s");
    }

    std::string model_ = "starter";
    std::optional<Index> cells_;
    std::string summary_;
};

} // namespace

CommandEntry doctor_command() {
    return {"doctor", "Report versions and devices, and check each GPU against the CPU",
            std::make_unique<Doctor>()};
}

} // namespace arenite::cli
