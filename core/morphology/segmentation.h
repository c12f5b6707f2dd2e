#pragma once

#include "base/job.h"
#include "base/scan.h"

namespace arenite {

/// The grey values of a scan, in 65536 bins: one for each value of a 16-bit scan.
class GreyHistogram {
public:
    /// Throws InputError if the scan has a value that is not finite.
    explicit GreyHistogram(const Scan& scan);

    [[nodiscard]] double lowest() const { return values_.front(); }
    [[nodiscard]] double highest() const { return values_.back(); }
    /// The share of voxels at or below a grey value.
    [[nodiscard]] double porosity_at(double threshold) const;
    /// The grey value that best separates two classes (Otsu 1979). Throws InputError if the scan
    /// has only one.
    [[nodiscard]] double otsu_threshold() const;
    /// The difference between the mean greys above and below a threshold, or 0 if there are none.
    [[nodiscard]] double contrast(double threshold) const;

private:
    /// For each bin that is not empty: its highest value, and the voxels and the sum of their
    /// values up to there.
    std::vector<double> values_;
    std::vector<double> voxels_;
    std::vector<double> sums_;
};

/// The porosity at thresholds that are lower and higher by 5% of the contrast.
struct ThresholdSensitivity {
    double step = 0;
    double lower_porosity = 0;
    double higher_porosity = 0;
};

ThresholdSensitivity sensitivity(const GreyHistogram& histogram, double threshold);

/// Pore absorbs fewer X-rays than grain, so it is the voxels at or below the threshold.
PoreMask segment(const Scan& scan, double threshold);

} // namespace arenite
