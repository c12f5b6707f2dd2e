#include "study/rock/envelope.h"

#include "base/well_log.h"

#include <cmath>

namespace arenite {

Envelope envelope_of(const std::vector<std::vector<double>>& curves) {
    Envelope envelope;
    for (std::size_t place = 0;
         !curves.empty() &&
         std::ranges::all_of(curves, [&](const auto& curve) { return place < curve.size(); });
         ++place) {
        double lowest = gap;
        double highest = gap;
        double sum = 0;
        for (const auto& curve : curves) {
            lowest = std::fmin(lowest, curve[place]);
            highest = std::fmax(highest, curve[place]);
            sum += curve[place];
        }
        // A mean over some of the curves would jump where one ends.
        envelope.lowest.push_back(std::isnan(sum) ? gap : lowest);
        envelope.mean.push_back(sum / static_cast<double>(curves.size()));
        envelope.highest.push_back(std::isnan(sum) ? gap : highest);
    }
    return envelope;
}

std::vector<double> resampled(const FlowCurves& curves, std::vector<double> FlowCurves::* column,
                              const std::vector<double>& sw) {
    std::vector<double> x = curves.sw;
    std::vector<double> y = curves.*column;
    if (!x.empty() && x.front() > x.back()) {
        std::ranges::reverse(x);
        std::ranges::reverse(y);
    }
    std::vector<double> values(sw.size());
    std::ranges::transform(sw, values.begin(), [&](double at) {
        return x.empty() || at < x.front() || at > x.back() ? gap : interpolate(x, y, at);
    });
    return values;
}

double mean_difference(const std::vector<double>& first, const std::vector<double>& second) {
    double sum = 0;
    double places = 0;
    for (std::size_t place = 0; place < std::min(first.size(), second.size()); ++place) {
        if (const double difference = std::abs(first[place] - second[place]);
            !std::isnan(difference)) {
            sum += difference;
            ++places;
        }
    }
    return places > 0 ? sum / places : gap;
}

} // namespace arenite
