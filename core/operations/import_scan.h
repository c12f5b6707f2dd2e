#pragma once

#include "base/job.h"
#include "base/parameters.h"
#include "base/result.h"
#include "base/scan.h"

namespace arenite::operations {

/// How to get from a file to pore and solid. What is given here overrides the file.
struct ImportOptions {
    std::string dataset = {};
    /// Of a file that has no header.
    std::optional<Shape> raw_shape = std::nullopt;
    std::string raw_type = {};
    Index header_bytes = 0;
    bool big_endian = false;
    /// For voxels that are cubes.
    std::optional<double> voxel_m = std::nullopt;
    bool resample = false;
    std::optional<Zyx<double>> spacing_m = std::nullopt;
    std::optional<Box> crop = std::nullopt;
    bool denoise = false;
    /// Either the labels of pore, or for greyscale a threshold.
    std::vector<double> pore_labels = {};
    std::optional<double> threshold = std::nullopt;
    bool otsu = false;
    bool keep_surroundings = false;

    [[nodiscard]] bool segments() const { return otsu || threshold; }
    /// Throws InputError for half of a raw file's layout.
    [[nodiscard]] ScanRequest request() const;
};

Parameters parameters(ImportOptions& options);
/// Throws InputError for a value out of range, and for options that exclude each other.
void require_valid(const ImportOptions& options);

struct ImportedScan : Result {
    PoreMask pores;
    std::optional<double> voxel_m;

    /// Named for its source. Throws InputError if the voxel size is not known.
    NamedRock take_rock();
};

void fields(Fields& field, ImportedScan& scan);
std::string describe(const ImportedScan& scan);

/// The volume is a cylinder with air or a mask around it.
class PlugFound : public InputError {
public:
    explicit PlugFound(const Box& box)
        : InputError("The scan is a cylindrical plug, and what is around it is not rock. Use the "
                     "box inside it, with {} {}, or add {}.",
                     Key{"crop"}, arenite::describe(box), Key{"keep_surroundings"}),
          inscribed(box) {}
    /// In the file's voxels.
    Box inscribed;
};

/// The file's name, with the crop if there is one.
std::string source_name(const Path& path, const std::optional<Box>& crop = {});

/// Crops, denoises, resamples, and then segments or picks labels. Throws InputError, listing the
/// labels if none is named as pore.
ImportedScan import_scan(const Path& path, const ImportOptions& options, const Job& job = {});

} // namespace arenite::operations
