#pragma once

#include "base/scan.h"

namespace arenite {

/// The grey values of a scan, in 65536 bins: one for each value of a 16-bit scan. A large scan is
/// sampled.
class GreyHistogram {
public:
    /// Of a box of its samples. Throws InputError if a value is not finite.
    GreyHistogram(const Scan& scan, const Box& within);
    explicit GreyHistogram(const Scan& scan) : GreyHistogram(scan, {{}, scan.shape()}) {}

    [[nodiscard]] double lowest() const { return values_.front(); }
    [[nodiscard]] double highest() const { return values_.back(); }
    [[nodiscard]] const std::vector<double>& values() const { return values_; }
    /// How many were counted.
    [[nodiscard]] double voxels() const { return voxels_; }
    /// The share of voxels at or below a grey value.
    [[nodiscard]] double share_up_to(double grey) const;
    /// The grey value that this share of the voxels does not pass.
    [[nodiscard]] double quantile(double share) const;
    /// The median grey above a threshold less that at or below it, or 0 if a side is empty.
    [[nodiscard]] double contrast(double threshold) const;
    /// The threshold that best parts the greys from `low` to `high` in two (Otsu 1979).
    [[nodiscard]] double otsu_threshold(double low, double high) const;
    /// That of the voxels above a grey value.
    [[nodiscard]] GreyHistogram above(double grey) const;
    /// That of the scan's negative.
    [[nodiscard]] GreyHistogram mirrored() const;

private:
    /// For each bin that is not empty: its highest value, and the share of the voxels up to there.
    std::vector<double> values_;
    std::vector<double> shares_;
    double voxels_ = 0;
};

} // namespace arenite
