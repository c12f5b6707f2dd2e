#include "base/grid.h"
#include "io/volume_files.h"
#include "volume_options.h"

#include <format>

namespace arenite::cli {

namespace {

class Convert final : public Command {
public:
    void declare(Options& options) override {
        options.add("IN", input_, "The scan to read: a file, or a folder of slices",
                    Need::required);
        options.add("OUT", output_, "The volume to write: .tif, .h5, .npy, .vti or .mhd",
                    Need::required);
        volume_.declare(options);
        volume_.declare_segmentation(options);
    }

    void run(Console& console) override {
        require_distinct_volumes(input_, output_);
        const auto sink = volume_sink(output_);
        auto [pores, voxel_m, record, warnings] = volume_.read(input_, console);
        write_volume(pores, {pores.shape(), voxel_m, to_text(record)}, *sink,
                     console.job().part(0, 1, "Writing"));

        const double share = porosity(pores);
        std::string summary =
            std::format("Wrote {}: {} voxels of {}, porosity {:.4f}", output_, text(pores.shape()),
                        voxel_m ? text(to_micrometres(*voxel_m), " µm") : "unknown size", share);
        if (record.contains("threshold")) {
            const Json& range = record["threshold_sensitivity"];
            summary +=
                std::format("\nThe threshold is {:g}. From {:.5g} to {:.5g}, porosity goes from "
                            "{:.4f} to {:.4f}.",
                            record["threshold"].get<double>(), range["threshold"][0].get<double>(),
                            range["threshold"][1].get<double>(), range["porosity"][0].get<double>(),
                            range["porosity"][1].get<double>());
        }
        record.update({{"out", output_}, {"shape_zyx", pores.shape()}, {"porosity", share}});
        record["voxel_um"] = voxel_m ? Json(to_micrometres(*voxel_m)) : Json();
        console.result(record, summary);
    }

private:
    std::string input_;
    std::string output_;
    VolumeOptions volume_;
};

} // namespace

CommandEntry convert_command() {
    return {"convert", "Crop, segment or change the format of a volume",
            std::make_unique<Convert>()};
}

} // namespace arenite::cli
