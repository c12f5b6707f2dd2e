#include "base/curves.h"

#include "base/units.h"

#include <cmath>

namespace arenite {

double interpolate(const std::vector<double>& x, const std::vector<double>& y, double at) {
    const Index next = std::ranges::upper_bound(x, at) - x.begin();
    return next == 0 ? y.front()
           : next == std::ssize(x)
               ? y.back()
               : std::lerp(y[next - 1], y[next], (at - x[next - 1]) / (x[next] - x[next - 1]));
}

double drainage_value(const FlowCurves& curves, std::vector<double> FlowCurves::* column,
                      double sw) {
    const std::vector<double>& values = curves.*column;
    for (std::size_t row = 1; row < curves.sw.size(); ++row) {
        if (curves.sw[row] <= sw && curves.sw[row] < curves.sw[row - 1]) {
            return std::lerp(values[row - 1], values[row],
                             (curves.sw[row - 1] - sw) / (curves.sw[row - 1] - curves.sw[row]));
        }
    }
    return values.empty() ? 0 : values.back();
}

std::vector<double> radial_lags_um(const RockSummary& summary) {
    std::vector<double> lags(summary.s2.radial.size());
    for (std::size_t lag = 0; lag < lags.size(); ++lag) {
        lags[lag] = static_cast<double>(lag) * summary.voxel_m / units::micrometre;
    }
    return lags;
}

double quantile(std::span<const double> sorted, double probability) {
    const double place = probability * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     place - static_cast<double>(below));
}

} // namespace arenite
