#include "operations/measure.h"
#include "app/cli/volume_input.h"
#include "io/tables/tables.h"

namespace arenite::cli {

namespace {

class Measure final : public Command {
public:
    Parameters options() override {
        return joined(
            {{volume_.positional("The volume to measure.").needed(),
              Parameter(&csv_, "csv", "Curves", "A file for the S2 curves, as CSV.").written()},
             parameters(measuring_),
             volume_.options()});
    }

    void run(Console& console) override {
        const Morphology result =
            operations::measure(volume_.rock(console), measuring_, console.job());
        if (!csv_.empty()) {
            write_file(csv_, s2_csv(result.s2, result.voxel_m));
        }
        console.print(describe(result) + "\nAdd --json for the S2 curves and the chord lengths.",
                      result);
    }

private:
    VolumeInput volume_;
    operations::MeasureParameters measuring_;
    Path csv_;
};

} // namespace

CommandEntry measure_command() {
    return {"measure", "Porosity, connectivity, surface, Euler number, S2 and chords",
            std::make_unique<Measure>()};
}

} // namespace arenite::cli
