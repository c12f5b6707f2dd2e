#include "morphology/grey_histogram.h"

#include <cmath>

namespace arenite {

GreyHistogram::GreyHistogram(const Scan& scan, const Box& within) {
    constexpr std::size_t bins = 65536;
    constexpr Index enough_voxels = 16'000'000;
    std::vector<std::pair<double, double>> counted(bins,
                                                   {0, std::numeric_limits<double>::lowest()});
    const Shape shape = within.shape();
    std::visit(
        [&](const auto& array) {
            const auto each_value = [&](const auto& visit) {
                // An odd step does not keep to the same rows of each slice.
                for (Index row = 0; row < shape.z * shape.y;
                     row += count(shape) / enough_voxels / 2 * 2 + 1) {
                    for (const auto sample :
                         std::span(&array[within.begin + Point{row / shape.y, row % shape.y, 0}],
                                   shape.x)) {
                        visit(static_cast<double>(sample));
                    }
                }
            };
            double low = std::numeric_limits<double>::max();
            double high = -low;
            each_value([&](double value) {
                low = std::min(low, value);
                high = std::max(high, value);
            });
            const double scale = high > low ? (bins - 1) / (high - low) : 0;
            each_value([&](double value) {
                const double place = (value - low) * scale;
                if (!std::isfinite(place)) {
                    throw InputError("The scan holds NaN or infinite values. Crop them away.");
                }
                auto& [voxels, highest] =
                    counted[std::min(static_cast<std::size_t>(std::lrint(place)), bins - 1)];
                ++voxels;
                highest = std::max(highest, value);
            });
        },
        scan.samples);

    for (const auto& [voxels, highest] : counted) {
        if (voxels > 0) {
            values_.push_back(highest);
            shares_.push_back(voxels_ += voxels);
        }
    }
    std::ranges::transform(shares_, shares_.begin(),
                           [&](double voxels) { return voxels / voxels_; });
}

double GreyHistogram::share_up_to(double grey) const {
    const Index bins = std::ranges::upper_bound(values_, grey) - values_.begin();
    return bins == 0 ? 0 : shares_[bins - 1];
}

double GreyHistogram::quantile(double share) const {
    const std::size_t bin = std::min<std::size_t>(
        std::ranges::lower_bound(shares_, share) - shares_.begin(), shares_.size() - 1);
    return values_[bin];
}

double GreyHistogram::contrast(double threshold) const {
    const double dark = share_up_to(threshold);
    return dark == 0 || dark == 1 ? 0 : quantile((1 + dark) / 2) - quantile(dark / 2);
}

double GreyHistogram::otsu_threshold(double low, double high) const {
    const Index first = std::ranges::lower_bound(values_, low) - values_.begin();
    const Index end = std::ranges::upper_bound(values_, high) - values_.begin();
    const auto share_of = [&](Index bin) {
        return shares_[bin] - (bin > 0 ? shares_[bin - 1] : 0);
    };
    double all = 0;
    double sum = 0;
    for (Index bin = first; bin < end; ++bin) {
        all += share_of(bin);
        sum += share_of(bin) * values_[bin];
    }
    std::pair best(0.0, low);
    double dark = 0;
    double dark_sum = 0;
    for (Index bin = first; bin + 1 < end; ++bin) {
        dark += share_of(bin);
        dark_sum += share_of(bin) * values_[bin];
        const double apart = (sum - dark_sum) / (all - dark) - dark_sum / dark;
        best = std::max(best, {dark * (all - dark) * apart * apart, values_[bin]});
    }
    return best.second;
}

GreyHistogram GreyHistogram::mirrored() const {
    GreyHistogram negative = *this;
    for (std::size_t bin = 0, other = values_.size() - 1; bin < values_.size(); ++bin, --other) {
        negative.values_[bin] = -values_[other];
        negative.shares_[bin] = 1 - (other > 0 ? shares_[other - 1] : 0);
    }
    return negative;
}

GreyHistogram GreyHistogram::above(double grey) const {
    GreyHistogram rest = *this;
    const Index gone = std::ranges::upper_bound(values_, grey) - values_.begin();
    const double below = share_up_to(grey);
    rest.values_.erase(rest.values_.begin(), rest.values_.begin() + gone);
    rest.shares_.erase(rest.shares_.begin(), rest.shares_.begin() + gone);
    std::ranges::transform(rest.shares_, rest.shares_.begin(),
                           [&](double share) { return (share - below) / (1 - below); });
    rest.voxels_ *= 1 - below;
    return rest;
}

} // namespace arenite
