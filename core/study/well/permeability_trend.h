#pragma once

#include <vector>

namespace arenite {

/// k against porosity, from realisations at a few levels. Between the levels ln k is a polynomial
/// in ln φ. Beyond them it goes on as a power law, so k always rises with porosity, and is never 0.
class PermeabilityTrend {
public:
    /// `k` holds the values at each of the rising `levels`. At least one must be above 0.
    PermeabilityTrend(const std::vector<double>& levels, const std::vector<std::vector<double>>& k);

    [[nodiscard]] double at(double porosity) const;
    /// The power law that touches the trend in the middle of the levels.
    [[nodiscard]] double tangent_at(double porosity) const;
    /// A percentile of the realisations' k, as a multiple of the trend's.
    [[nodiscard]] double scatter(double probability) const;
    /// Of 1, ln φ and its square.
    [[nodiscard]] const std::vector<double>& coefficients() const { return coefficients_; }

private:
    [[nodiscard]] double fitted_log(double log_porosity) const;
    [[nodiscard]] double power(double log_porosity) const;

    double lowest_log_ = 0;
    double highest_log_ = 0;
    std::vector<double> coefficients_;
    std::vector<double> residuals_;
};

} // namespace arenite
