#include "app/cli/volume_input.h"
#include "io/tables/grid_files.h"
#include "operations/grid_from_log.h"
#include "operations/grid_from_scan.h"
#include "operations/import_core.h"
#include "operations/import_log.h"
#include "operations/import_model.h"

namespace arenite::cli {

namespace {

class MakeGrid final : public Command {
public:
    Parameters options() override {
        const auto simulated = [this] { return volume_.file.empty(); };
        Parameters shaping = parameters(wanted_);
        const Parameter seed = with_key(shaping, "seed");
        const Parameter ties(&ties_, "tie", "Ties",
                             "A measured porosity that calibrates the log, as "
                             "DEPTH,POROSITY. It may be repeated.");
        return joined(
            {{output_parameter(output_, "The grid to write, as .npy or .csv.").needed(),
              Parameter(
                  &volume_.file, "from_volume", "Volume",
                  "A volume whose whole cells the grid takes, with no option that shapes them.")
                  .read(),
              operations::mean_porosity_parameter(porosity_).no_default(),
              Parameter(&log_, "log", "Log", "A well log that gives the mean porosity.").read(),
              operations::model_parameter(model_, "whose scans give the cells' variability"), seed},
             only_if(simulated, without(shaping, {"seed"})),
             under("From a log",
                   joined({only_if([this] { return !log_.empty(); },
                                   joined({parameters(interval_), parameters(plugs_), {ties}})),
                           parameters(request_), parameters(conditioning_)})),
             volume_.options()});
    }

    void run(Console& console) override {
        if (given.count("from_volume") + given.count("porosity") + given.count("log") != 1 ||
            given.contains("log") != given.contains("depth_m")) {
            throw InputError("Give --from-volume VOLUME, or --cells Z,Y,X with either --porosity P "
                             "or --log FILE --depth-m D.");
        }
        require_grid_output(output_);
        const operations::GridResult result = make(operations::import_model(model_).model, console);
        write_grid(output_, result.grid);
        if (!result.provenance.calibration.empty()) {
            console.note(result.provenance.calibration);
        }
        console.print(text("Wrote {}: {}", output_.string(), describe(result)), result, output_);
    }

private:
    operations::GridResult make(const Model& model, Console& console) {
        if (!volume_.file.empty()) {
            operations::ImportedScan scan = volume_.read(volume_.file, console);
            return operations::grid_from_scan(
                {scan.provenance.source, Rock(std::move(scan.labels), 1, scan.provenance.micro)},
                given.contains("model") ? &model : nullptr);
        }
        if (log_.empty()) {
            return operations::make_grid(&model, {porosity_}, wanted_, console.job());
        }
        if (ties_.size() % 2 != 0) {
            throw InputError("--tie takes DEPTH,POROSITY.");
        }
        conditioning_.plugs = console.heeding(operations::import_plugs(plugs_)).plugs;
        for (std::size_t first = 0; first < ties_.size(); first += 2) {
            conditioning_.ties.push_back({ties_[first], ties_[first + 1]});
        }
        return operations::grid_from_log(
            console.heeding(operations::import_log(log_, request_)).log, conditioning_, interval_,
            model, wanted_, console.job());
    }

    Path output_;
    Path model_ = "starter";
    VolumeInput volume_;
    double porosity_ = 0;
    operations::GridParameters wanted_;
    Path log_;
    LogRequest request_;
    Conditioning conditioning_;
    operations::PlugFile plugs_;
    std::vector<double> ties_;
    operations::LogInterval interval_;
};

} // namespace

CommandEntry grid_command() {
    return {"grid", "Make a porosity grid", std::make_unique<MakeGrid>()};
}

} // namespace arenite::cli
