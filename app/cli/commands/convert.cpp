#include "app/cli/volume_input.h"
#include "io/volumes/volume_files.h"

namespace arenite::cli {

namespace {

class Convert final : public Command {
public:
    Parameters options() override {
        return joined(
            {{volume_.positional("The scan to read: a file, or a folder of slices.")
                  .spelt("IN")
                  .needed(),
              output_parameter(output_, "The volume to write: .tif, .h5, .npy, .vti or .mhd.")
                  .spelt("OUT")
                  .needed()},
             volume_.options()});
    }

    void run(Console& console) override {
        const auto sink = volume_sink(output_);
        const operations::ImportedScan scan = volume_.read(volume_.file, console);
        write_volume(scan.labels, {scan.labels.shape(), scan.voxel_m, to_json(scan.provenance)},
                     *sink, console.job().part(0, 1, "Writing"));
        console.print(text("Wrote {}: {}", output_.string(), describe(scan)), scan, output_);
    }

private:
    VolumeInput volume_;
    Path output_;
};

} // namespace

CommandEntry convert_command() {
    return {"convert", "Crop, segment or change the format of a volume",
            std::make_unique<Convert>()};
}

} // namespace arenite::cli
