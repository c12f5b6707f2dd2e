#include "morphology/thresholds.h"

#include "base/curves.h"

#include <cmath>

namespace arenite {

namespace {

/// The greys at which a phase peaks, from the darkest on.
std::vector<double> peaks_up_to(const GreyHistogram& histogram, double highest) {
    constexpr int bins = 160;
    const std::vector<double>& greys = histogram.values();
    // A reconstruction is clipped at its lowest value, which makes a peak that is no phase.
    const double low = std::max(histogram.quantile(0.0005), greys.at(1));
    const double high = std::min(histogram.quantile(0.9995), highest);
    // The share rises evenly from each grey to the next, or a stretched scale would be a comb.
    std::vector<double> shares(greys.size());
    std::ranges::transform(greys, shares.begin(),
                           [&](double grey) { return histogram.share_up_to(grey); });
    const double width = (high - low) / bins;
    const auto up_to = [&](int bin) {
        return interpolate(greys, shares, low + std::clamp(bin, 0, bins) * width);
    };
    std::vector<double> density(bins);
    for (int bin = 0; bin < bins; ++bin) {
        for (const int reach : {1, 2, 3, 4}) {
            density[bin] += up_to(bin + reach) - up_to(bin + 1 - reach);
        }
    }
    // A peak stands above the valleys on both sides by a quarter, and by more than the chance of
    // counting, and it holds some of the volume.
    std::vector<double> peaks;
    for (int bin = 0; bin < bins && high > low; ++bin) {
        const double valley = std::min(
            0.8 * density[bin], density[bin] - 8 * std::sqrt(density[bin] / histogram.voxels()));
        const auto stands_out = [&](int way) {
            for (int other = bin + way; other >= 0 && other < bins; other += way) {
                if (density[other] > density[bin] || (way < 0 && density[other] == density[bin])) {
                    return false;
                }
                if (density[other] < valley) {
                    return true;
                }
            }
            return true;
        };
        if (valley > 0 && stands_out(-1) && stands_out(1) &&
            up_to(bin + 6) - up_to(bin - 5) > 0.004) {
            peaks.push_back(low + (bin + 0.5) * width);
        }
    }
    return peaks;
}

double dark_threshold(const GreyHistogram& histogram, double highest) {
    const std::vector<double> peaks = peaks_up_to(histogram, highest);
    double threshold =
        histogram.otsu_threshold(histogram.lowest(), std::min(histogram.quantile(0.999), highest));
    if (peaks.size() >= 2) {
        const double apart = peaks[1] - peaks[0];
        const double end = std::min(
            {peaks[1] + apart, peaks.size() > 2 ? (peaks[1] + peaks[2]) / 2 : highest, highest});
        // Otsu's method leans to the larger phase where one is much the smaller.
        threshold = std::clamp(histogram.otsu_threshold(peaks[0] - apart, end),
                               peaks[0] + 0.35 * apart, peaks[0] + 0.6 * apart);
    }
    // Pore that has no peak of its own is a tail on the dark side of the grains'.
    const double dark = histogram.share_up_to(threshold);
    const double middle = histogram.quantile(dark / 2);
    const bool tailed =
        middle - histogram.quantile(0.01 * dark) > 1.5 * (histogram.quantile(0.99 * dark) - middle);
    return dark > 0.5 && threshold < highest &&
                   (tailed || peaks_up_to(histogram, threshold).size() >= 2)
               ? dark_threshold(histogram, threshold)
               : threshold;
}

/// In the middle of the greys that no voxel has, so that the threshold holds for any that was not
/// sampled.
double threshold_at(const GreyHistogram& histogram, double dark_share) {
    const std::vector<double>& greys = histogram.values();
    auto below = std::ranges::lower_bound(greys, histogram.quantile(dark_share));
    if (below != greys.begin() && dark_share - histogram.share_up_to(below[-1]) <
                                      histogram.share_up_to(*below) - dark_share) {
        --below;
    }
    return below + 1 != greys.end() ? *below + std::floor((below[1] - *below) / 2) : *below;
}

} // namespace

double porosity_at(const GreyHistogram& histogram, double threshold, Polarity polarity) {
    return polarity == Polarity::dark_pores ? histogram.share_up_to(threshold)
                                            : 1 - histogram.share_up_to(threshold);
}

double threshold_for(const GreyHistogram& histogram, double porosity, Polarity polarity) {
    return threshold_at(histogram, polarity == Polarity::dark_pores ? porosity : 1 - porosity);
}

double find_threshold(const GreyHistogram& histogram, Polarity polarity) {
    if (histogram.values().size() == 1) {
        throw InputError("The scan has a single value, so there is nothing to segment.");
    }
    const GreyHistogram own = polarity == Polarity::dark_pores ? histogram : histogram.mirrored();
    // With so few values, each is a phase.
    const double threshold =
        own.values().size() <= 5 ? own.lowest() : dark_threshold(own, own.highest());
    return threshold_for(histogram, own.share_up_to(threshold), polarity);
}

double find_next_threshold(const GreyHistogram& histogram, double threshold, Polarity polarity) {
    const bool dark = polarity == Polarity::dark_pores;
    const double pores = porosity_at(histogram, threshold, polarity);
    const GreyHistogram own = dark ? histogram : histogram.mirrored();
    const GreyHistogram rest =
        own.above(pores > 0 ? own.quantile(pores - 1e-12) : own.lowest() - 1);
    if (rest.values().size() < 2) {
        throw InputError("The scan has no third phase between pore and grain.");
    }
    // The darker of the two is often the larger, which for pore would mean a missed phase.
    const std::vector<double> peaks =
        rest.values().size() > 5 ? peaks_up_to(rest, rest.highest()) : std::vector<double>();
    const double next = rest.values().size() <= 5 ? rest.lowest()
                        : peaks.size() >= 2
                            ? (peaks[0] + peaks[1]) / 2
                            : rest.otsu_threshold(rest.lowest(), rest.quantile(0.999));
    return threshold_for(histogram, own.share_up_to(next), polarity);
}

std::optional<double> micro_porosity(const GreyHistogram& histogram, double pore_threshold,
                                     double micro_threshold, Polarity polarity) {
    const double pores = porosity_at(histogram, pore_threshold, polarity);
    const double open = porosity_at(histogram, micro_threshold, polarity);
    if (pores <= 0 || open <= pores || open >= 1) {
        return std::nullopt;
    }
    const auto median = [&](double from, double to) {
        const double middle = (from + to) / 2;
        return histogram.quantile(polarity == Polarity::dark_pores ? middle : 1 - middle);
    };
    const double grain = median(open, 1);
    return std::clamp((grain - median(pores, open)) / (grain - median(0, pores)), 0.01, 0.99);
}

} // namespace arenite
