#include "base/installation.h"
#include "study/validation_report.h"
#include "volume_options.h"

namespace arenite::cli {

namespace {

class Validate final : public Command {
public:
    void declare(Options& options) override {
        options.add("VOLUME", input_, "A segmented scan, best one that was not trained on",
                    Need::required);
        options.add("--out", folder_, "The folder for report.html and validation.json",
                    Need::required);
        volume_.declare(options);
        options.add("--model", model_, "A trained model");
        options.add("--realisations", validation_.realisations, "How many rocks to generate");
        options.add_choice("--axis", axis_, "The direction of flow", {"x", "y", "z"});
        options.add("--device", device_, "auto, cpu, cuda or cuda:N");
    }

    void run(Console& console) override {
        validation_.device = choose_device(device_);
        validation_.axis = axis_named(axis_);
        const Model model = load_model(model_path(model_));
        const NamedRock scan{volume_.describe(input_), volume_.read_rock(input_, console)};
        require_comparable(model, scan, validation_);
        const Path folder = folder_;
        make_folder(folder);
        require_writable(folder / "report.html");

        const Validation validation = validate(model, scan, validation_, console.job());
        const Json json = validation;
        write_file(folder / "validation.json", to_text(json) + '\n');
        write_file(folder / "report.html", validation_report(validation));
        console.result(json,
                       comparison_table(validation) + "Wrote " + (folder / "report.html").string());
    }

private:
    std::string input_;
    std::string folder_;
    VolumeOptions volume_;
    std::string model_ = "starter";
    std::string axis_ = "z";
    std::string device_ = "auto";
    ValidationOptions validation_;
};

} // namespace

CommandEntry validate_command() {
    return {"validate", "Compare generated rock with a scan", std::make_unique<Validate>()};
}

} // namespace arenite::cli
