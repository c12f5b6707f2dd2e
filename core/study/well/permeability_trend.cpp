#include "study/well/permeability_trend.h"

#include "base/curves.h"

#include <Eigen/QR>
#include <cmath>
#include <numeric>
#include <ranges>
#include <set>

namespace arenite {

namespace {

/// The power of porosity in Kozeny and Carman's relation.
constexpr double least_power = 3;
/// As throats close, k falls faster: below this porosity, with this power. Both are those of
/// Fontainebleau sandstone (Bourbié and Zinszner 1985), and no sandstone keeps its k better.
constexpr double closing_porosity = 0.09;
constexpr double greatest_power = 7.33;
/// Rock with no open throats still conducts through pores that are some hundred times narrower
/// than those of the best level, and k goes with their square.
constexpr double unresolved_share_of_k = 1e-5;

std::vector<double> polynomial_through(const std::vector<double>& x, const std::vector<double>& y,
                                       Index terms) {
    const Eigen::MatrixXd powers =
        Eigen::MatrixXd::NullaryExpr(std::ssize(y), terms, [&](Index row, Index term) {
            return std::pow(x[row], static_cast<double>(term));
        });
    const Eigen::VectorXd solution =
        powers.householderQr().solve(Eigen::Map<const Eigen::VectorXd>(y.data(), std::ssize(y)));
    return {solution.begin(), solution.end()};
}

} // namespace

PermeabilityTrend::PermeabilityTrend(const std::vector<double>& levels,
                                     const std::vector<std::vector<double>>& k) {
    std::vector<double> x;
    std::vector<double> y;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        // Sealed realisations have no logarithm, so they lower the others by their share.
        const auto sealed = static_cast<double>(std::ranges::count(k[level], 0.0));
        for (const double value : k[level]) {
            if (value > 0) {
                x.push_back(std::log(levels[level]));
                y.push_back(std::log(value * (1 - sealed / static_cast<double>(k[level].size()))));
            }
        }
    }
    lowest_log_ = x.at(0);
    highest_log_ = x.back();
    // A few small realisations can bend a fit the wrong way. A simpler one is then taken.
    const auto rises = [&] { return std::min(power(lowest_log_), power(highest_log_)) >= 2; };
    const Index distinct = std::ssize(std::set(x.begin(), x.end()));
    for (Index terms = distinct >= 4 ? 3 : std::min<Index>(distinct, 2); terms > 1 && !rises();
         --terms) {
        coefficients_ = polynomial_through(x, y, terms);
    }
    if (!rises()) {
        coefficients_ = {
            (std::reduce(y.begin(), y.end()) - least_power * std::reduce(x.begin(), x.end())) /
                static_cast<double>(x.size()),
            least_power};
    }
    for (std::size_t row = 0; row < x.size(); ++row) {
        residuals_.push_back(y[row] - fitted_log(x[row]));
    }
    std::ranges::sort(residuals_);
}

double PermeabilityTrend::fitted_log(double log_porosity) const {
    double value = 0;
    for (const double coefficient : coefficients_ | std::views::reverse) {
        value = value * log_porosity + coefficient;
    }
    return value;
}

double PermeabilityTrend::power(double log_porosity) const {
    return fitted_log(log_porosity + 0.5) - fitted_log(log_porosity - 0.5); // exact for a parabola
}

double PermeabilityTrend::at(double porosity) const {
    const double own = std::log(std::max(porosity, 1e-6));
    const double nearest = std::clamp(own, lowest_log_, highest_log_);
    const double closing = std::max(own, std::min(std::log(closing_porosity), lowest_log_));
    const double beyond =
        std::clamp(power(nearest), least_power, greatest_power) * (closing - nearest) +
        greatest_power * (own - closing);
    return std::exp(quantile(residuals_, 0.5)) *
           (std::exp(fitted_log(nearest) + beyond) +
            unresolved_share_of_k * std::exp(fitted_log(highest_log_)));
}

double PermeabilityTrend::tangent_at(double porosity) const {
    const double middle = (lowest_log_ + highest_log_) / 2;
    return at(std::exp(middle)) * std::exp(power(middle) * (std::log(porosity) - middle));
}

double PermeabilityTrend::scatter(double probability) const {
    return std::exp(quantile(residuals_, probability) - quantile(residuals_, 0.5));
}

} // namespace arenite
