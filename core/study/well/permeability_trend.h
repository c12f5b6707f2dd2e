#pragma once

#include <array>
#include <vector>

namespace arenite {

/// P10 is the low value.
inline constexpr std::array band_probabilities{0.1, 0.5, 0.9};
inline constexpr std::array band_names{"p10", "p50", "p90"};

/// k against porosity, from realisations at a few levels. ln k is a polynomial in ln φ, and the
/// bands are the percentiles of its residuals. Realisations that do not percolate fill the lowest
/// percentiles with zero.
class PermeabilityTrend {
public:
    /// `k` holds the values at each of the rising `levels`, of which some may have none.
    PermeabilityTrend(const std::vector<double>& levels, const std::vector<std::vector<double>>& k);

    [[nodiscard]] double at(double porosity, double probability) const;
    /// Of 1, ln φ and its square. Empty if nothing percolates.
    [[nodiscard]] const std::vector<double>& coefficients() const { return coefficients_; }

private:
    [[nodiscard]] double fitted_log(double porosity) const;

    std::vector<double> levels_;
    std::vector<double> sealed_shares_;
    std::vector<double> coefficients_;
    std::vector<double> residuals_;
};

} // namespace arenite
