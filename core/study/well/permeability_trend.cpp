#include "study/well/permeability_trend.h"

#include "base/curves.h"

#include <Eigen/QR>
#include <cmath>
#include <ranges>
#include <set>

namespace arenite {

PermeabilityTrend::PermeabilityTrend(const std::vector<double>& levels,
                                     const std::vector<std::vector<double>>& k) {
    std::vector<double> porosities;
    std::vector<double> logs;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        if (k[level].empty()) {
            continue;
        }
        levels_.push_back(levels[level]);
        sealed_shares_.push_back(static_cast<double>(std::ranges::count(k[level], 0.0)) /
                                 static_cast<double>(k[level].size()));
        for (const double value : k[level]) {
            if (value > 0) {
                porosities.push_back(levels[level]);
                logs.push_back(std::log(value));
            }
        }
    }
    if (logs.empty()) {
        return;
    }
    // A power law bends only over a wide range, where k falls towards the percolation threshold.
    const Index distinct = std::ssize(std::set(porosities.begin(), porosities.end()));
    const Index terms = distinct >= 4 && porosities.back() > 1.5 * porosities.front()
                            ? 3
                            : std::min<Index>(distinct, 2);
    const Eigen::MatrixXd powers =
        Eigen::MatrixXd::NullaryExpr(std::ssize(logs), terms, [&](Index row, Index term) {
            return std::pow(std::log(porosities[row]), static_cast<double>(term));
        });
    const Eigen::VectorXd solution = powers.householderQr().solve(
        Eigen::Map<const Eigen::VectorXd>(logs.data(), std::ssize(logs)));
    coefficients_.assign(solution.begin(), solution.end());
    for (std::size_t row = 0; row < logs.size(); ++row) {
        residuals_.push_back(logs[row] - fitted_log(porosities[row]));
    }
    std::ranges::sort(residuals_);
}

double PermeabilityTrend::fitted_log(double porosity) const {
    double value = 0;
    for (const double coefficient : coefficients_ | std::views::reverse) {
        value = value * std::log(porosity) + coefficient;
    }
    return value;
}

double PermeabilityTrend::at(double porosity, double probability) const {
    const double sealed = residuals_.empty() ? 1 : interpolate(levels_, sealed_shares_, porosity);
    return probability <= sealed
               ? 0
               : std::exp(fitted_log(porosity) +
                          quantile(residuals_, (probability - sealed) / (1 - sealed)));
}

} // namespace arenite
