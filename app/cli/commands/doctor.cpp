#include "app/cli/command.h"
#include "operations/check_devices.h"
#include "operations/import_model.h"

namespace arenite::cli {

namespace {

class Doctor final : public Command {
public:
    Parameters options() override {
        return joined(
            {{operations::model_parameter(model_, "to check with")}, parameters(devices_)});
    }

    void run(Console& console) override {
        const DeviceReport report = operations::check_devices(
            operations::import_model(model_).model, devices_, console.job());
        console.print(describe(report), report);
        if (!report.all_agree()) {
            throw std::runtime_error(
                "A GPU has failed, or disagrees with the CPU. Use --device cpu.");
        }
    }

private:
    Path model_ = "starter";
    operations::DeviceParameters devices_;
};

} // namespace

CommandEntry doctor_command() {
    return {"doctor", "Report versions and devices, and check each GPU against the CPU",
            std::make_unique<Doctor>()};
}

} // namespace arenite::cli
