#include "study/rock/misfits.h"

#include "base/well_log.h"
#include "study/rock/envelope.h"

#include <cmath>

namespace arenite {

namespace {

std::vector<double> compared_saturations() {
    std::vector<double> sw(19);
    std::ranges::generate(sw, [step = 0]() mutable { return 0.05 * ++step; });
    return sw;
}

} // namespace

std::vector<double> radial_s2_at(const RockSummary& rock, const std::vector<double>& lags_um) {
    const std::vector<double> own = radial_lags_um(rock);
    std::vector<double> values(lags_um.size());
    std::ranges::transform(lags_um, values.begin(), [&](double lag) {
        return own.empty() || lag > own.back() * 1.000001 ? gap
                                                          : interpolate(own, rock.s2.radial, lag);
    });
    return values;
}

double s2_misfit(const RockSummary& first, const RockSummary& second) {
    const auto normalised = [](double s2, double phi) {
        return (s2 - phi * phi) / (phi - phi * phi);
    };
    const std::vector<double> other = radial_s2_at(second, radial_lags_um(first));
    double largest = gap;
    for (std::size_t lag = 0; lag < other.size(); ++lag) {
        largest = std::fmax(largest, std::abs(normalised(first.s2.radial[lag], first.porosity) -
                                              normalised(other[lag], second.porosity)));
    }
    return largest;
}

double kr_misfit(const FlowCurves& first, const FlowCurves& second) {
    const auto values_of = [](const FlowCurves& rows) {
        const FlowCurves curves = by_falling_sw(rows);
        std::vector<double> values;
        for (const double sw : compared_saturations()) {
            for (const auto column : {&FlowCurves::krw, &FlowCurves::krg}) {
                values.push_back(drainage_value(
                    curves, column, curves.sw.empty() ? sw : std::min(sw, curves.sw.front())));
            }
        }
        return values;
    };
    return mean_difference(values_of(first), values_of(second));
}

double pc_misfit_pascals(const FlowCurves& first, const FlowCurves& second) {
    const std::vector<double> sw = compared_saturations();
    return mean_difference(resampled(first, &FlowCurves::pc_Pa, sw),
                           resampled(second, &FlowCurves::pc_Pa, sw));
}

} // namespace arenite
