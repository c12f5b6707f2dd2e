#pragma once

#include "base/files.h"
#include "base/scan.h"
#include "base/slab_sink.h"
#include "command.h"

namespace arenite::cli {

/// The options that say how to read a VOLUME. The command line overrides the file.
class VolumeOptions {
public:
    void declare(Options& options);

    [[nodiscard]] Scan read(const Path& path, Console& console) const;
    /// Throws InputError, listing the labels, if neither the user nor the file names the pore's.
    [[nodiscard]] PoreMask pores_of(const Scan& scan, const Path& path, Console& console) const;
    /// Also throws InputError if neither gives the voxel size.
    [[nodiscard]] Rock read_rock(const Path& path, Console& console) const;

    [[nodiscard]] bool names_pore_label() const { return !pore_labels_.empty(); }
    [[nodiscard]] bool any_given() const {
        return names_pore_label() || voxel_um_ || !crop_.empty();
    }
    /// The file's name, with the crop if there is one.
    [[nodiscard]] std::string describe(const Path& path) const;

private:
    std::vector<double> pore_labels_;
    std::optional<double> voxel_um_;
    std::string crop_;
};

/// A sink for one of the formats that this build has.
std::unique_ptr<SlabSink> open_output(const Path& path);

/// Throws InputError if writing `output` would replace `input`.
void require_distinct(const Path& input, const Path& output);

} // namespace arenite::cli
