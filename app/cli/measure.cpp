#include "io/tables.h"
#include "morphology/two_point.h"
#include "study/rock_report.h"
#include "volume_options.h"

namespace arenite::cli {

namespace {

class Measure final : public Command {
public:
    void declare(Options& options) override {
        options.add("VOLUME", input_, "A segmented volume", Need::required);
        volume_.declare(options);
        options.add("--max-lag", max_lag_, "The largest lag of S2, in voxels");
        options.add("--csv", csv_, "Write the S2 curves to this file");
    }

    void run(Console& console) override {
        if (!csv_.empty()) {
            require_distinct(input_, csv_);
            require_writable(csv_);
        }
        const Rock rock = volume_.read_rock(input_, console);
        RockReport report;
        report.add_morphology(rock, max_lag_, console.job().part(0, 1, "Measuring"));
        if (!csv_.empty()) {
            write_s2_csv(csv_, report.json.at("s2"), rock.voxel_m);
        }
        console.result(report.json,
                       report.words + "\nAdd --json for the S2 curves and the chord lengths.");
    }

private:
    std::string input_;
    VolumeOptions volume_;
    std::string csv_;
    Index max_lag_ = default_max_lag;
};

} // namespace

CommandEntry measure_command() {
    return {"measure", "Porosity, connectivity, surface, Euler number, S2 and chords",
            std::make_unique<Measure>()};
}

} // namespace arenite::cli
