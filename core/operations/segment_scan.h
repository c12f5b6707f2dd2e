#pragma once

#include "morphology/thresholds.h"
#include "operations/import_scan.h"

namespace arenite::operations {

/// A scan on its way from grey values or labels to the phases of rock. The import and its preview
/// take the same steps.
class Segmentation {
public:
    /// Finds where the rock is, unless the user has settled that before. Throws InputError.
    Segmentation(Scan scan, const ImportOptions& options, bool look_around);

    /// The box of rock among the samples, if there is anything else.
    [[nodiscard]] const std::optional<Box>& inside() const { return inside_; }
    void crop_to_rock();
    /// Denoises it, and evens out its grey. Throws InputError.
    void filter(const ImportOptions& options, const Job& job);

    [[nodiscard]] const Scan& scan() const { return scan_; }
    /// Empty for a greyscale scan.
    [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }
    /// Of the rock alone. Call filter() first.
    [[nodiscard]] const GreyHistogram& histogram() const;

    /// The two differ for a watershed. Throws InputError.
    struct Thresholds {
        double low = 0;
        double high = 0;

        [[nodiscard]] double middle() const { return (low + high) / 2; }
    };
    [[nodiscard]] Thresholds thresholds(const ImportOptions& options) const;
    /// Between microporous rock and grain. Throws InputError.
    [[nodiscard]] double micro_threshold(const ImportOptions& options) const;
    /// Those of the options or, if they name no label at all, that of a file of our own.
    [[nodiscard]] std::vector<double> micro_labels(const ImportOptions& options) const;
    /// The porosity with both thresholds lower and higher by 5% of the contrast.
    [[nodiscard]] ThresholdRange sensitivity(const ImportOptions& options) const;
    /// k along z at the lower, the chosen and the higher threshold, in the middle of the rock.
    [[nodiscard]] std::vector<double>
    permeabilities_millidarcy(const ImportOptions& options, double voxel_m, const Job& job) const;

    /// Of a part of the samples, or of all. `source` is named if a label is missing. Throws
    /// InputError.
    [[nodiscard]] Array3<std::uint8_t> phases(const ImportOptions& options,
                                              const std::optional<Box>& part, const Path& source,
                                              const Job& job) const;

    /// What has been done to it so far.
    Result record;

private:
    void fill_masked_voxels(const ImportOptions& options, bool look_around);
    [[nodiscard]] Box rock() const { return inside_.value_or(Box{{}, scan_.shape()}); }

    Scan scan_;
    std::vector<Label> labels_;
    std::optional<Box> inside_;
    /// Marks the voxels that hold no data, and count as solid. Empty if there are none.
    Array3<std::uint8_t> blank_;
    mutable std::optional<GreyHistogram> histogram_;
};

Polarity polarity_of(const ImportOptions& options);

/// A box of a scan's samples, with its place in the file.
Scan cropped(const Scan& scan, const Box& part);

} // namespace arenite::operations
