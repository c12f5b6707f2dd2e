#pragma once

#include "base/installation.h"
#include "base/microporosity.h"
#include "base/warnings.h"

#include <optional>

namespace arenite {

/// The porosity at a lower and at a higher threshold.
struct ThresholdRange {
    std::vector<double> threshold;
    std::vector<double> porosity;
    /// If it was asked for: k along z at the lower, the chosen and the higher threshold.
    std::vector<double> k_mD = {};
};

/// What made a volume, a grid, a model or a figure. What does not apply is empty.
struct Provenance {
    std::string made_by = arenite::made_by();
    /// The name of the file or item that it came from.
    std::string source;

    // Of a scan.
    std::string dataset;
    std::string denoised;
    std::vector<double> resampled_from_m;
    std::optional<double> threshold;
    std::string threshold_by;
    std::optional<double> grain_threshold;
    std::optional<bool> pore_above;
    /// The range of the grains' grey that was evened out, as a share of the contrast.
    std::optional<double> beam_hardening;
    std::optional<ThresholdRange> threshold_sensitivity;
    std::vector<double> source_pore_labels;
    std::vector<double> source_grain_labels;
    std::vector<double> source_micro_labels;
    std::optional<double> micro_threshold;
    /// Also of generated rock.
    Microporosity micro;

    // Of generated rock. The model and the grid are named by their fingerprints.
    std::string model;
    std::optional<std::string> credits;
    std::string grid;
    std::optional<std::uint64_t> seed;
    std::optional<double> temperature;
    /// Whether it was drawn in too few passes for flow, as earlier versions could be told to.
    std::optional<bool> draft;
    /// The outcome of the model's validation.
    std::string verdict;
    std::string device;
    std::optional<std::vector<Point>> extrapolated_cells;
    std::string regenerated_from;
    std::string regenerated_cells;

    // Of a grid.
    std::optional<double> depth_m;
    std::string calibration;
    std::optional<bool> extrapolated;
    std::optional<double> scaled_analogue_compression;
};

/// What the result of every operation has.
struct Result {
    Provenance provenance;
    Warnings warnings;
};

void fields(Fields& field, ThresholdRange& range);
void fields(Fields& field, Provenance& provenance);
/// A title and plain text for each entry, as a panel shows them.
std::vector<std::pair<std::string, std::string>> titled_rows(const Provenance& provenance);
/// The first of a result's fields.
void result_fields(Fields& field, Result& result);

} // namespace arenite
