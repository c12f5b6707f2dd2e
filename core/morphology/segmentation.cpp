#include "morphology/segmentation.h"

#include "base/errors.h"

#include <cmath>

namespace arenite {

namespace {

template <typename T>
void require_finite(std::span<const T> values) {
    if (!std::ranges::all_of(values, [](T value) { return std::isfinite(value); })) {
        throw InputError("The scan holds NaN or infinite values. Crop them away.");
    }
}

template <typename T>
double otsu(std::span<const T> values) {
    constexpr std::size_t bins = 65536; // one for each value of a 16-bit scan
    require_finite(values);
    const auto low = static_cast<double>(std::ranges::min(values));
    const double range = static_cast<double>(std::ranges::max(values)) - low;
    if (range == 0) {
        throw InputError("The scan has a single value, so there is nothing to segment.");
    }
    std::vector<double> counts(bins);
    std::vector<double> highest(bins, low);
    double total = 0;
    for (const T sample : values) {
        const auto value = static_cast<double>(sample);
        const auto bin = static_cast<std::size_t>((value - low) / range * (bins - 1));
        ++counts[bin];
        highest[bin] = std::max(highest[bin], value);
        total += static_cast<double>(bin);
    }
    const auto size = static_cast<double>(values.size());
    double dark = 0;
    double dark_total = 0;
    double best = 0;
    double threshold = low;
    for (std::size_t bin = 0; dark + counts[bin] < size; ++bin) {
        dark += counts[bin];
        dark_total += counts[bin] * static_cast<double>(bin);
        const double gap = (total - dark_total) / (size - dark) - dark_total / dark;
        const double between_variance = dark * (size - dark) * gap * gap;
        if (between_variance > best) {
            best = between_variance;
            threshold = highest[bin];
        }
    }
    return threshold;
}

} // namespace

double otsu_threshold(const Scan& scan) {
    return std::visit([](const auto& array) { return otsu(array.values()); }, scan.samples);
}

PoreMask segment(const Scan& scan, double threshold) {
    PoreMask pores(scan.shape());
    std::visit(
        [&](const auto& array) {
            require_finite(array.values());
            std::ranges::transform(array.values(), pores.values().begin(), [&](auto value) {
                return static_cast<double>(value) <= threshold;
            });
        },
        scan.samples);
    return pores;
}

} // namespace arenite
