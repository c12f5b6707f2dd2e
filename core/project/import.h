#pragma once

#include "base/job.h"
#include "base/json.h"
#include "base/scan.h"

namespace arenite {

/// How to get from a file to pore and solid. What is given here overrides the file.
struct ImportOptions {
    ScanRequest request = {};
    /// For voxels that are cubes.
    std::optional<double> voxel_m = std::nullopt;
    std::optional<Zyx<double>> spacing_m = std::nullopt;
    bool resample = false;
    bool denoise = false;
    /// Either the labels of pore, or for greyscale a threshold: Otsu's, if none is given.
    std::vector<double> pore_labels = {};
    bool segment = false;
    std::optional<double> threshold = std::nullopt;
    /// Takes a cylindrical plug with all that is around it.
    bool keep_surroundings = false;
};

struct ImportedScan {
    PoreMask pores;
    std::optional<double> voxel_m;
    /// The source, and each choice that was made.
    Json record;
    std::vector<std::string> warnings;
};

/// The volume is a cylinder with air or a mask around it.
class PlugFound : public InputError {
public:
    explicit PlugFound(const Box& box)
        : InputError("The scan is a cylindrical plug, and what is around it is not rock. Use the ",
                     "box inside it, with --crop ", describe(box), ", or add --keep-surroundings."),
          inscribed(box) {}
    /// In the file's voxels.
    Box inscribed;
};

/// The file's name, with the crop if there is one.
inline std::string describe(const Path& path, const ScanRequest& request) {
    const Path named = path.has_filename() ? path : path.parent_path();
    return named.filename().string() + (request.crop ? " [" + describe(*request.crop) + "]" : "");
}

/// Crops, denoises, resamples, and then segments or picks labels. A scan or rock of a project is
/// picked as a dataset. Throws InputError, listing the labels if none is named as pore.
ImportedScan import_scan(const Path& path, const ImportOptions& options, const Job& job = {});

} // namespace arenite
