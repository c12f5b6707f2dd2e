#include "morphology/segmentation.h"

#include <cmath>

namespace arenite {

GreyHistogram::GreyHistogram(const Scan& scan) {
    constexpr std::size_t bins = 65536;
    struct Bin {
        double voxels = 0;
        double sum = 0;
        double highest = std::numeric_limits<double>::lowest();
    };
    std::vector<Bin> counted(bins);
    std::visit(
        [&](const auto& array) {
            const auto [least, most] = std::ranges::minmax(array.values());
            const auto low = static_cast<double>(least);
            const double range = static_cast<double>(most) - low;
            const double scale = range > 0 ? (bins - 1) / range : 0;
            for (const auto sample : array.values()) {
                const auto value = static_cast<double>(sample);
                const double place = (value - low) * scale;
                if (!std::isfinite(place)) {
                    throw InputError("The scan holds NaN or infinite values. Crop them away.");
                }
                Bin& bin = counted[std::min(static_cast<std::size_t>(std::lrint(place)), bins - 1)];
                bin = {bin.voxels + 1, bin.sum + value, std::max(bin.highest, value)};
            }
        },
        scan.samples);
    Bin total;
    for (const Bin& bin : counted) {
        if (bin.voxels > 0) {
            values_.push_back(bin.highest);
            voxels_.push_back(total.voxels += bin.voxels);
            sums_.push_back(total.sum += bin.sum);
        }
    }
}

double GreyHistogram::porosity_at(double threshold) const {
    const Index bins = std::ranges::upper_bound(values_, threshold) - values_.begin();
    return bins == 0 ? 0 : voxels_[bins - 1] / voxels_.back();
}

double GreyHistogram::contrast(double threshold) const {
    const Index bin = std::ranges::upper_bound(values_, threshold) - values_.begin() - 1;
    return bin < 0 || bin + 1 == std::ssize(values_)
               ? 0
               : (sums_.back() - sums_[bin]) / (voxels_.back() - voxels_[bin]) -
                     sums_[bin] / voxels_[bin];
}

double GreyHistogram::otsu_threshold() const {
    if (values_.size() == 1) {
        throw InputError("The scan has a single value, so there is nothing to segment.");
    }
    return std::ranges::max(values_, {}, [&](double threshold) {
        const double dark = porosity_at(threshold);
        return dark * (1 - dark) * std::pow(contrast(threshold), 2);
    });
}

ThresholdSensitivity sensitivity(const GreyHistogram& histogram, double threshold) {
    const double step = 0.05 * histogram.contrast(threshold);
    return {step, histogram.porosity_at(threshold - step), histogram.porosity_at(threshold + step)};
}

PoreMask segment(const Scan& scan, double threshold) {
    PoreMask pores(scan.shape());
    std::visit(
        [&](const auto& array) {
            std::ranges::transform(array.values(), pores.values().begin(), [&](auto value) {
                return static_cast<double>(value) <= threshold;
            });
        },
        scan.samples);
    return pores;
}

} // namespace arenite
