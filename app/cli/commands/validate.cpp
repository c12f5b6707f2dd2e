#include "operations/validate.h"
#include "app/cli/volume_input.h"
#include "operations/import_model.h"

namespace arenite::cli {

namespace {

class Validate final : public Command {
public:
    Parameters options() override {
        return joined(
            {{volume_.positional("The scan to compare with, best one that was not trained on.")
                  .needed(),
              folder_parameter(folder_, "The folder for report.html and validation.json."),
              operations::model_parameter(model_, "to validate")},
             parameters(validation_),
             volume_.options()});
    }

    void run(Console& console) override {
        const Model model = operations::import_model(model_).model;
        const Validation result =
            operations::validate(model, volume_.rock(console), validation_, folder_, console.job());
        console.print(text("{}\nWrote {}", describe(result), (folder_ / "report.html").string()),
                      result);
    }

private:
    VolumeInput volume_;
    Path folder_;
    Path model_ = "starter";
    operations::ValidateParameters validation_;
};

} // namespace

CommandEntry validate_command() {
    return {"validate", "Compare generated rock with a scan", std::make_unique<Validate>()};
}

} // namespace arenite::cli
