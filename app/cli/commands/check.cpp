#include "operations/check.h"
#include "app/cli/volume_input.h"
#include "operations/flow.h"
#include "study/rock/comparison.h"
#include "study/rock/rock_report.h"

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
                  .read(),
              Parameter(&report_, "report", "QC report",
                        "A file for a page with slices, the table and all curves, as HTML.")
                  .written()},
             parameters(asked_),
             without(volume_.options(), parameters(asked_))});
    }

    void run(Console& console) override {
        asked_ = operations::prepared(asked_);
        volume_.reading.micro = asked_.settings.micro.phase;
        operations::ImportedScan read = volume_.read(volume_.file, console);
        const NamedRock sample = read.take_rock();
        const auto write_report = [&](const RockCheck& result, Comparison rocks) {
            if (!report_.empty()) {
                rocks.warnings = result.warnings;
                rocks.add_laboratory(result.asked);
                write_file(report_, rock_report(sample, read.provenance, result, rocks));
            }
        };
        if (reference_.empty()) {
            const RockCheck result = operations::check(sample, asked_, console.job());
            write_report(result, {.real_name = "Rock", .real = compared(result)});
            console.print(describe(result), result);
            return;
        }
        const NamedRock scan = VolumeInput{reference_, {}}.rock(console);
        const RockCheck result =
            console.heeding(operations::check(sample, asked_, console.job().part(0, 0.5)));
        const RockCheck real =
            console.heeding(operations::check(scan, asked_, console.job().part(0.5, 1)));
        const Comparison rocks{.real = compared(real), .generated = {compared(result)}};
        const Misfits misfits = rocks.misfits(Process::drainage);
        write_report(result, rocks);
        console.print(describe(result) + "\n\n" + describe(misfits), [&](Fields& field) {
            field.include(result);
            field.derived("reference", real.summary);
            field.derived("misfits", misfits);
        });
    }

private:
    VolumeInput volume_;
    Path reference_;
    Path report_;
    FlowParameters asked_;
};

} // namespace

CommandEntry check_command() {
    return {"check", "Flow and morphology together, and their misfits to a scan",
            std::make_unique<Check>()};
}

} // namespace arenite::cli
