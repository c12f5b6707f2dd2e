#include "operations/check.h"
#include "app/cli/volume_input.h"
#include "operations/flow.h"
#include "study/rock/comparison.h"

namespace arenite::cli {

namespace {

class Check final : public Command {
public:
    Parameters options() override {
        return joined(
            {{volume_.positional("The volume to check.").needed(),
              Parameter(
                  &reference_, "reference", "Reference",
                  "A scan to compare it with, whose file states its pore label and voxel size.")
                  .read()},
             parameters(asked_),
             without(volume_.options(), parameters(asked_))});
    }

    void run(Console& console) override {
        asked_ = operations::prepared(asked_);
        const NamedRock sample = volume_.rock(console, asked_.settings.micro.phase);
        if (reference_.empty()) {
            const RockCheck result = operations::check(sample, asked_, console.job());
            console.print(describe(result), result);
            return;
        }
        const NamedRock scan = VolumeInput{reference_, {}}.rock(console);
        const RockCheck result =
            console.heeding(operations::check(sample, asked_, console.job().part(0, 0.5)));
        const RockCheck real =
            console.heeding(operations::check(scan, asked_, console.job().part(0.5, 1)));
        const Misfits misfits =
            Comparison{.real = compared(real), .generated = {compared(result)}}.misfits(
                Process::drainage);
        console.print(describe(result) + "\n\n" + describe(misfits), [&](Fields& field) {
            field.include(result);
            field.derived("reference", real.summary);
            field.derived("misfits", misfits);
        });
    }

private:
    VolumeInput volume_;
    Path reference_;
    FlowParameters asked_;
};

} // namespace

CommandEntry check_command() {
    return {"check", "Flow and morphology together, and their misfits to a scan",
            std::make_unique<Check>()};
}

} // namespace arenite::cli
