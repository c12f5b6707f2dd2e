#pragma once

#include <Eigen/Cholesky>
#include <vector>

namespace arenite {

/// Places along a well, from the top down, and what the logs say there.
struct Sites {
    std::vector<double> depth_m;
    /// A row for each site. Each column is scaled so that its coefficient is expected to be about
    /// ±1, which keeps a few values from tilting the trend.
    Eigen::MatrixXd guides;
};

struct Estimate {
    double mean = 0;
    double variance = 0;
};

/// Kriging with external drift: a value is linear in the guides, plus two equal parts with
/// exponential variograms in depth, of beds and of facies, plus a nugget. The variogram is the most
/// probable one, given the values.
///
/// Such a process is Markov, so a Kalman filter does the work in linear time.
class Kriging {
public:
    /// `values` are in decades, and there is at least one.
    Kriging(Sites sites, const Eigen::VectorXd& values);

    /// The variance is that of a new measurement, with the nugget and the trend's own error.
    [[nodiscard]] std::vector<Estimate> at(const Sites& wanted) const;

    static constexpr double beds_in_a_facies = 16;

    struct Variogram {
        /// Where the correlation of beds has fallen to 1 / e.
        double length_m = 1;
        double variance = 0.36;
        /// The share of the variance that is no nugget.
        double correlated = 0.5;
    };

    /// The same with a variogram that is known.
    Kriging(Sites sites, const Eigen::VectorXd& values, Variogram known);
    [[nodiscard]] const Variogram& variogram() const { return variogram_; }

private:
    struct Filter;
    struct Whitened;

    [[nodiscard]] Whitened whiten(const Variogram& trial) const;
    /// Solves for the coefficients, and returns −2 ln of the likelihood.
    double solve(const Whitened& data, const Variogram& trial);

    std::vector<double> depth_m_;
    /// The guides, and then the values.
    Eigen::MatrixXd columns_;
    Variogram variogram_;
    Eigen::LLT<Eigen::MatrixXd> precision_;
    Eigen::VectorXd coefficients_;
};

} // namespace arenite
