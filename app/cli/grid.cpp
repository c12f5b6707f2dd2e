#include "base/installation.h"
#include "base/units.h"
#include "generator/generate.h"
#include "io/grid_files.h"
#include "log_options.h"
#include "volume_options.h"
#include "well/conditioning.h"
#include "well/porosity_field.h"

#include <format>

namespace arenite::cli {

namespace {

class Grid final : public Command {
public:
    void declare(Options& options) override {
        options.add("--out", output_, "The grid to write (.npy or .csv)", Need::required);
        options.add("--from-volume", volume_file_, "Take each cell's porosity from this volume");
        options.add("--cells", cells_, "The number of 64³ cells, as Z,Y,X");
        options.add("--porosity", porosity_, "The mean porosity, as a fraction");
        options.add("--log", log_file_, "Take the mean porosity from this log");
        options.add("--depth-m", depth_m_, "The depth in the log");
        options.add("--base-m", base_m_,
                    "Lay the log from --depth-m to here along z, as a scaled analogue");
        options.add("--model", model_, "The model whose scans give the cells' variability");
        options.add("--seed", field_.seed, "The same seed gives the same grid");
        options.add_flag("--uniform", uniform_, "No variability about the mean");
        options.add("--range-h", field_.horizontal_range, "The horizontal range, in cells");
        options.add("--range-v", field_.vertical_range, "The vertical range, in cells");
        options.add("--beds", field_.bed_thickness, "Add beds of this thickness, in cells");
        options.add("--dip-deg", dip_deg_, "The dip of the bedding");
        options.add("--azimuth-deg", azimuth_deg_, "Where it dips to: 0 is x, 90 is y");
        options.add("--fix", fixed_, "Keep a cell, as Z,Y,X,POROSITY; may be repeated");
        volume_.declare(options);
        log_.declare(options);
    }

    void run(Console& console) override {
        const int sources =
            (volume_file_.empty() ? 0 : 1) + (porosity_ ? 1 : 0) + (log_file_.empty() ? 0 : 1);
        if (sources != 1 || cells_.size() != (volume_file_.empty() ? 3U : 0U) ||
            log_file_.empty() == depth_m_.has_value() || (base_m_ && !depth_m_)) {
            throw InputError("Give --from-volume VOLUME, or --cells Z,Y,X with either --porosity P "
                             "or --log FILE --depth-m D.");
        }
        if (!volume_file_.empty() &&
            (uniform_ || !fixed_.empty() || field_.horizontal_range || field_.vertical_range ||
             field_.bed_thickness || dip_deg_ != 0 || azimuth_deg_ != 0)) {
            throw InputError("--from-volume measures the cells, so it takes no option that shapes "
                             "or fixes them.");
        }
        require_distinct(volume_file_, output_);
        require_distinct(log_file_, output_);
        require_grid_output(output_);
        const Model model = load_model(model_path(model_));
        Json result{{"out", output_}};
        const PorosityGrid grid =
            volume_file_.empty() ? simulate(model, result, console) : measure(console);
        if (const std::string warning = describe_extrapolation(model, grid);
            !warning.empty() && (volume_file_.empty() || model_ != "starter")) {
            console.warn(warning);
        }
        write_grid(output_, grid);
        const double mean = mean_porosity(grid);
        result.update({{"cells_zyx", grid.shape()}, {"porosity", mean}});
        console.result(result, std::format("Wrote {}: {} cells, mean porosity {:.4f}", output_,
                                           text(grid.shape()), mean));
    }

private:
    PorosityGrid measure(Console& console) const {
        const PoreMask pores = volume_.read(volume_file_, console).pores;
        PorosityGrid grid = cell_porosity(pores);
        if (grid.shape() * cell_voxels != pores.shape()) {
            console.note(text("The whole cells cover the first ", grid.shape() * cell_voxels,
                              " of ", pores.shape(), " voxels."));
        }
        return grid;
    }

    std::vector<double> wanted_means(const Model& model, Json& result, Console& console) const {
        if (porosity_) {
            return {*porosity_};
        }
        const ConditionedLog well =
            condition(log_.read(log_file_, console), {.porosity = log_.choice()});
        console.warn_of(well.log.warnings);
        console.note(well.calibration.describe());
        const double top = depth_m_.value_or(0);
        if (!base_m_) {
            return {well.porosity_at(top)};
        }
        std::vector<double> means = well.porosity_trend(top, *base_m_, cells_[0]);
        const double compression = analogue_compression(*base_m_ - top, cells_[0], model.voxel_m);
        result["scaled_analogue_compression"] = compression;
        console.note(std::format(
            "This is a scaled analogue: its layers are {:.0f} times thinner than the well's.",
            compression));
        return means;
    }

    void fix_cells(LockedGrid& grid) const {
        for (std::size_t first = 0; first < fixed_.size(); first += 4) {
            const auto place = [&](std::size_t axis) {
                return static_cast<Index>(std::clamp(fixed_[first + axis], -1.0, 1e6));
            };
            if (first + 4 > fixed_.size() ||
                !Box{{}, grid.porosity.shape()}.contains({place(0), place(1), place(2)})) {
                throw InputError(
                    "--fix takes Z,Y,X,POROSITY, for a cell of the grid counted from 0.");
            }
            require_porosity(fixed_[first + 3]);
            grid.porosity[Point{place(0), place(1), place(2)}] = fixed_[first + 3];
            grid.locked[Point{place(0), place(1), place(2)}] = 1;
        }
    }

    PorosityGrid simulate(const Model& model, Json& result, Console& console) {
        LockedGrid start(uniform_grid({cells_[0], cells_[1], cells_[2]}, porosity_.value_or(0)));
        const std::vector<double> means = wanted_means(model, result, console);
        for_each_point(start.porosity.shape(),
                       [&](Point at) { start.porosity[at] = means[means.size() == 1 ? 0 : at.z]; });
        fix_cells(start);
        field_.dip = dip_deg_ * units::degree;
        field_.azimuth = azimuth_deg_ * units::degree;
        PorosityGrid grid = uniform_
                                ? start.porosity
                                : simulate_grid(start, means, model.cells, field_, console.job());
        result["extrapolated"] = model.cells.extrapolates(mean_porosity(grid));
        if (result["extrapolated"]) {
            console.warn("The mean porosity is extrapolated: it is over 0.03 from that of every "
                         "scan that the model has seen.");
        }
        return grid;
    }

    std::string output_;
    std::string volume_file_;
    VolumeOptions volume_;
    std::vector<Index> cells_;
    std::optional<double> porosity_;
    std::string log_file_;
    LogOptions log_;
    std::optional<double> depth_m_;
    std::optional<double> base_m_;
    std::string model_ = "starter";
    bool uniform_ = false;
    FieldOptions field_;
    double dip_deg_ = 0;
    double azimuth_deg_ = 0;
    std::vector<double> fixed_;
};

} // namespace

CommandEntry grid_command() {
    return {"grid", "Make a porosity grid", std::make_unique<Grid>()};
}

} // namespace arenite::cli
