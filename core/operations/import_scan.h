#pragma once

#include "base/job.h"
#include "base/parameters.h"
#include "base/result.h"
#include "base/scan.h"

#include <map>

namespace arenite::operations {

/// How to get from a file to the phases of rock. What is given here overrides the file.
struct ImportOptions {
    /// An automatic step is taken if the threshold is found and the scan needs it.
    enum class Step : std::uint8_t { automatic, on, off };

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
    std::string spacing_unit = {};
    std::optional<Box> crop = std::nullopt;
    bool denoise = false;
    Step edge_filter = Step::automatic;
    Step beam_hardening = Step::automatic;
    /// Either the labels of pore or of grain, or for greyscale a threshold.
    std::vector<double> pore_labels = {};
    std::vector<double> grain_labels = {};
    std::optional<double> threshold = std::nullopt;
    bool otsu = false;
    std::optional<double> match_porosity = std::nullopt;
    bool pore_above = false;
    std::optional<double> grain_threshold = std::nullopt;
    bool watershed = false;
    bool threshold_k = false;
    bool crop_to_rock = false;
    bool keep_surroundings = false;
    bool again = false;
    /// The third phase: its labels, or for greyscale a threshold between it and grain.
    std::vector<double> micro_labels = {};
    std::optional<double> micro_threshold = std::nullopt;
    bool finds_micro_threshold = false;
    Microporosity micro = {};

    [[nodiscard]] bool segments() const {
        return otsu || threshold || match_porosity || pore_above;
    }
    [[nodiscard]] bool finds_threshold() const { return segments() && !threshold; }
    [[nodiscard]] bool segments_micro() const { return micro_threshold || finds_micro_threshold; }
    /// Throws InputError for half of a raw file's layout.
    [[nodiscard]] ScanRequest request() const;
};

Parameters parameters(ImportOptions& options);
/// Throws InputError for a value out of range, and for options that exclude each other.
void require_valid(const ImportOptions& options);

/// Those of `changes` that are not at their defaults replace the recipe's. Throws InputError.
ImportOptions options_of(Recipe recipe, const ImportOptions& changes = {});

struct ImportedScan : Result {
    /// Each is a Phase. What is known of the microporous one is in the provenance.
    Array3<std::uint8_t> labels;
    std::optional<double> voxel_m;
    /// Of a file: the voxels that were taken, and the way back to them.
    Box region = {};
    Path file = {};
    Recipe recipe = {};

    /// Named for its source. Throws InputError if the voxel size is not known.
    NamedRock take_rock();
};

void fields(Fields& field, ImportedScan& scan);
std::string describe(const ThresholdRange& range);
std::string describe(const ImportedScan& scan);

class SurroundingsFound : public InputError {
public:
    explicit SurroundingsFound(const Box& box)
        : InputError("The scan has more than rock in it: padding, blank slices, or the air or "
                     "sleeve around a plug. Use the box inside the rock, with {} {}, or add {} to "
                     "take that box, or {} if all of it is rock.",
                     Key{"crop"}, arenite::describe(box), Key{"crop_to_rock"},
                     Key{"keep_surroundings"}),
          inscribed(box) {}
    /// In the file's voxels.
    Box inscribed;
};

/// The file's name, with the crop if there is one.
std::string source_name(const Path& path, const std::optional<Box>& crop = {});

/// Gives the scan the spacing that holds. Throws InputError if its voxels need resampling first.
void settle_spacing(Scan& scan, const Path& path, const ImportOptions& options, Warnings& warnings);
/// The side of the voxels as they are read. Throws InputError if it is unknown, or they are no
/// cubes.
double cube_side(const ImportOptions& options, const Scan& scan);

/// Crops, finds the rock, filters, segments or picks labels, and resamples. Throws InputError,
/// listing the labels if none is named as pore.
ImportedScan import_scan(const Path& path, const ImportOptions& options, const Job& job = {});

} // namespace arenite::operations
