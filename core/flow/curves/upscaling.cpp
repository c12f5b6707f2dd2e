#include "flow/curves/upscaling.h"

#include "base/curves.h"

#include <cmath>
#include <numbers>

namespace arenite {

namespace {

/// `values` with each a hair above the one before, so that they can be looked up.
std::vector<double> strictly_rising(std::vector<double> values) {
    for (std::size_t row = 1; row < values.size(); ++row) {
        values[row] = std::max(values[row], values[row - 1] * (1 + 1e-9) + 1e-9);
    }
    return values;
}

} // namespace

FlowCurves percentile_curves(const std::vector<FlowCurves>& runs, double probability) {
    constexpr int steps = 60;
    std::vector<FlowCurves> ordered;
    std::vector<std::vector<double>> gas;
    for (const FlowCurves& run : runs) {
        std::vector<double> sg = ordered.emplace_back(by_falling_sw(run)).sw;
        std::ranges::transform(sg, sg.begin(), [](double sw) { return 1 - sw; });
        gas.push_back(strictly_rising(sg));
    }
    FlowCurves result;
    std::vector<double> values(runs.size());
    for (int step = 0; step <= steps; ++step) {
        // Pc changes fastest at the ends, so the rows crowd there.
        const double share = (1 - std::cos(std::numbers::pi * step / steps)) / 2;
        for (const auto column : flow_columns) {
            for (std::size_t run = 0; run < runs.size(); ++run) {
                values[run] = interpolate(gas[run], ordered[run].*column,
                                          std::lerp(gas[run].front(), gas[run].back(), share));
            }
            std::ranges::sort(values);
            (result.*column)
                .push_back(quantile(values, column == &FlowCurves::sw ? 0.5 : probability));
        }
    }
    return result;
}

FlowCurves capillary_limit(const std::vector<Bed>& beds) {
    double pore_volume = 0;
    double capacity = 0;
    std::vector<double> pressures;
    for (const Bed& bed : beds) {
        pore_volume += bed.thickness_m * bed.porosity;
        capacity += bed.thickness_m * bed.permeability;
        std::ranges::copy(strictly_rising(by_falling_sw(bed.curves).pc_Pa),
                          std::back_inserter(pressures));
    }
    if (capacity == 0) {
        return {};
    }
    std::ranges::sort(pressures);
    pressures.erase(std::ranges::unique(pressures).begin(), pressures.end());
    // Every n-th keeps the rows where the beds have theirs.
    constexpr std::size_t most_rows = 240;
    if (const std::size_t rows = pressures.size(); rows > most_rows) {
        for (std::size_t row = 0; row < most_rows; ++row) {
            pressures[row] = pressures[row * (rows - 1) / (most_rows - 1)];
        }
        pressures.resize(most_rows);
    }
    const std::vector<double> zeros(pressures.size());
    FlowCurves mixed{std::vector<double>(pressures.size(), 1), pressures, zeros, zeros};
    for (const Bed& bed : beds) {
        const FlowCurves curves = by_falling_sw(bed.curves);
        const std::vector<double> own = strictly_rising(curves.pc_Pa);
        const double flow_share = bed.thickness_m * bed.permeability / capacity;
        for (std::size_t row = 0; row < pressures.size(); ++row) {
            const auto at = [&](const std::vector<double>& column) {
                return interpolate(own, column, pressures[row]);
            };
            mixed.sw[row] -= (1 - at(curves.sw)) * bed.thickness_m * bed.porosity / pore_volume;
            mixed.krw[row] += flow_share * at(curves.krw);
            mixed.krg[row] += flow_share * at(curves.krg);
        }
    }
    return mixed;
}

} // namespace arenite
