#include "base/grid.h"
#include "base/installation.h"
#include "morphology/segmentation.h"
#include "volume_options.h"

#include <iomanip>

namespace arenite::cli {

namespace {

class Convert final : public Command {
public:
    void declare(Options& options) override {
        options.add("IN", input_, "The scan to read", Need::required);
        options.add("OUT", output_, "The volume to write, with 1 = pore", Need::required);
        volume_.declare(options);
        options.add("--threshold", threshold_, "For greyscale: auto, or the highest grey of pore");
    }

    void run(Console& console) override {
        if (!threshold_.empty() && volume_.names_pore_label()) {
            throw InputError("Give --threshold for a greyscale scan or --pore for a segmented ",
                             "one, not both.");
        }
        require_distinct(input_, output_);
        const auto sink = open_output(output_);
        const Scan scan = volume_.read(input_, console);
        Json record{{"made_by", text("Arenite ", version())}, {"source", volume_.describe(input_)}};
        PoreMask pores;
        if (threshold_.empty()) {
            pores = volume_.pores_of(scan, input_, console);
        } else {
            const double threshold =
                threshold_ == "auto" ? otsu_threshold(scan) : given_threshold();
            record["threshold"] = threshold;
            pores = segment(scan, threshold);
        }
        write_volume(pores, {pores.shape(), scan.voxel_m, to_text(record)}, *sink,
                     console.job().part(0, 1, "Writing"));

        const double share = porosity(pores);
        record.update({{"out", output_}, {"shape_zyx", pores.shape()}, {"porosity", share}});
        record["voxel_um"] = scan.voxel_m ? Json(to_micrometres(*scan.voxel_m)) : Json();
        console.result(record,
                       text("Wrote ", output_, ": ", pores.shape(), " voxels, porosity ",
                            std::setprecision(4), share,
                            threshold_.empty() ? "" : text(", threshold ", record["threshold"])));
    }

private:
    [[nodiscard]] double given_threshold() const {
        std::istringstream word(threshold_);
        double value = 0;
        if (!(word >> value) || !word.eof()) {
            throw InputError("--threshold must be auto or a number, not ", threshold_, ".");
        }
        return value;
    }

    std::string input_;
    std::string output_;
    std::string threshold_;
    VolumeOptions volume_;
};

} // namespace

CommandEntry convert_command() {
    return {"convert", "Crop, segment or change the format of a volume",
            std::make_unique<Convert>()};
}

} // namespace arenite::cli
