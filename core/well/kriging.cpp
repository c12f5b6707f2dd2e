#include "well/kriging.h"

#include <Eigen/LU>
#include <cmath>
#include <utility>

namespace arenite {

/// The two correlated parts of every column, from the sites that have been passed, at unit
/// variance.
struct Kriging::Filter {
    Filter(const Variogram& of, Eigen::Index columns)
        : variogram(of), mean(Eigen::Matrix2Xd::Zero(2, columns)), covariance(prior()) {}

    [[nodiscard]] Eigen::Matrix2d prior() const {
        return Eigen::Matrix2d::Identity() * variogram.correlated / 2;
    }
    void move_to(double next_m) {
        const double lag = std::abs(next_m - std::exchange(depth_m, next_m)) / variogram.length_m;
        const Eigen::DiagonalMatrix<double, 2> kept(std::exp(-lag),
                                                    std::exp(-lag / beds_in_a_facies));
        mean = kept * mean;
        covariance = kept * (covariance - prior()) * kept + prior();
    }
    [[nodiscard]] double measured_variance() const {
        return covariance.sum() + 1 - variogram.correlated;
    }
    void take(const Eigen::RowVectorXd& row) {
        const Eigen::Vector2d shared = covariance.rowwise().sum();
        const Eigen::Vector2d gain = shared / measured_variance();
        mean += gain * (row - mean.colwise().sum()).eval();
        covariance -= gain * shared.transpose();
    }

    Variogram variogram;
    Eigen::Matrix2Xd mean;
    Eigen::Matrix2d covariance;
    double depth_m = 0;
};

/// The columns' products under the inverse of their correlation, and its determinant.
struct Kriging::Whitened {
    Eigen::MatrixXd products;
    double log_determinant = 0;
};

Kriging::Kriging(Sites sites, const Eigen::VectorXd& values, Variogram known)
    : depth_m_(std::move(sites.depth_m)), columns_(values.size(), sites.guides.cols() + 1),
      variogram_(known) {
    columns_ << sites.guides, values;
    solve(whiten(variogram_), variogram_);
}

Kriging::Kriging(Sites sites, const Eigen::VectorXd& values)
    : Kriging(std::move(sites), values, {}) {
    // Weak priors about the defaults decide only where the values are too few to.
    const Variogram usual;
    const auto squared = [](double value) { return value * value; };
    double least = std::numeric_limits<double>::infinity();
    for (const double length_m : {0.25, 0.5, 1.0, 2.0, 4.0}) {
        for (const double correlated : {0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95}) {
            const Whitened data = whiten({length_m, 1, correlated});
            for (int step = -20; step <= 10; ++step) {
                const Variogram trial{length_m, usual.variance * std::pow(1.3, step), correlated};
                const double cost = solve(data, trial) +
                                    squared(std::log(length_m / usual.length_m)) +
                                    squared((correlated - usual.correlated) / 0.3) +
                                    squared(std::log(trial.variance / usual.variance));
                if (cost < least) {
                    least = cost;
                    variogram_ = trial;
                }
            }
        }
    }
    solve(whiten(variogram_), variogram_);
}

Kriging::Whitened Kriging::whiten(const Variogram& trial) const {
    Filter filter(trial, columns_.cols());
    Eigen::MatrixXd innovations(columns_.rows(), columns_.cols());
    double log_determinant = 0;
    for (Eigen::Index site = 0; site < columns_.rows(); ++site) {
        filter.move_to(depth_m_[site]);
        innovations.row(site) = (columns_.row(site) - filter.mean.colwise().sum()) /
                                std::sqrt(filter.measured_variance());
        log_determinant += std::log(filter.measured_variance());
        filter.take(columns_.row(site));
    }
    return {innovations.transpose() * innovations, log_determinant};
}

double Kriging::solve(const Whitened& data, const Variogram& trial) {
    const Eigen::Index guides = columns_.cols() - 1;
    const Eigen::MatrixXd products = data.products / trial.variance;
    precision_.compute(products.topLeftCorner(guides, guides) +
                       Eigen::MatrixXd::Identity(guides, guides));
    const Eigen::VectorXd pull = products.col(guides).head(guides);
    coefficients_ = precision_.solve(pull);
    return data.log_determinant + static_cast<double>(columns_.rows()) * std::log(trial.variance) +
           products(guides, guides) - pull.dot(coefficients_) +
           2 * precision_.matrixLLT().diagonal().array().log().sum();
}

std::vector<Estimate> Kriging::at(const Sites& wanted) const {
    const Eigen::Index guides = columns_.cols() - 1;
    const auto places = std::ssize(wanted.depth_m);
    const Filter start(variogram_, columns_.cols());
    std::vector<Filter> from_above(places, start);
    Filter filter = start;
    for (Eigen::Index place = 0, site = 0; place < places; ++place) {
        for (; site < columns_.rows() && depth_m_[site] <= wanted.depth_m[place]; ++site) {
            filter.move_to(depth_m_[site]);
            filter.take(columns_.row(site));
        }
        filter.move_to(wanted.depth_m[place]);
        from_above[place] = filter;
    }
    std::vector<Estimate> estimates(places);
    filter = start;
    for (Eigen::Index place = places - 1, site = columns_.rows() - 1; place >= 0; --place) {
        for (; site >= 0 && depth_m_[site] > wanted.depth_m[place]; --site) {
            filter.move_to(depth_m_[site]);
            filter.take(columns_.row(site));
        }
        filter.move_to(wanted.depth_m[place]);
        // Each side has counted the prior.
        const Filter& above = from_above[place];
        const Eigen::Matrix2d upper = above.covariance.inverse();
        const Eigen::Matrix2d lower = filter.covariance.inverse();
        const Eigen::Matrix2d both = (upper + lower - filter.prior().inverse()).inverse();
        const Eigen::RowVectorXd near =
            (both * (upper * above.mean + lower * filter.mean)).colwise().sum();
        const Eigen::VectorXd beyond = (wanted.guides.row(place) - near.head(guides)).transpose();
        estimates[place] = {near[guides] + beyond.dot(coefficients_),
                            variogram_.variance * (both.sum() + 1 - variogram_.correlated) +
                                beyond.dot(precision_.solve(beyond))};
    }
    return estimates;
}

} // namespace arenite
