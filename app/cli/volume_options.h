#pragma once

#include "command.h"
#include "project/import.h"

namespace arenite::cli {

/// The options that say how to read a VOLUME. The command line overrides the file.
class VolumeOptions {
public:
    void declare(Options& options);
    /// Adds --threshold and --denoise.
    void declare_segmentation(Options& options);

    [[nodiscard]] ImportedScan read(const Path& path, Console& console) const;
    /// Also throws InputError if neither the user nor the file gives the voxel size.
    [[nodiscard]] Rock read_rock(const Path& path, Console& console, Json* record = nullptr) const;

    [[nodiscard]] bool any_given() const {
        return !import_.pore_labels.empty() || voxel_um_ || !crop_.empty();
    }
    /// The file's name, with the crop if there is one.
    [[nodiscard]] std::string describe(const Path& path) const;

private:
    [[nodiscard]] ImportOptions parsed() const;

    ImportOptions import_;
    std::optional<double> voxel_um_;
    std::vector<double> spacing_um_;
    std::string crop_;
    std::string threshold_;
    std::vector<Index> shape_;
    std::string type_;
    RawLayout raw_;
};

} // namespace arenite::cli
