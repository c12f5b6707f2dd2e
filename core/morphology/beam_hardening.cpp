#include "morphology/beam_hardening.h"

#include "morphology/parallel.h"

#include <Eigen/QR>
#include <cmath>
#include <numeric>

namespace arenite {

namespace {

/// The median grey of the grains in a column of the scan, or NaN if it has few.
template <typename T>
double grain_grey(const Array3<T>& greys, const Box& column, double threshold, Polarity polarity) {
    std::vector<double> grains;
    const Index step = count(column.shape()) / 20'000 / 2 * 2 + 1;
    for (Index voxel = 0; voxel < count(column.shape()); voxel += step) {
        if (const auto grey =
                static_cast<double>(greys[column.begin + point_at(voxel, column.shape())]);
            (grey > threshold) == (polarity == Polarity::dark_pores)) {
            grains.push_back(grey);
        }
    }
    const auto middle = grains.begin() + std::ssize(grains) / 2;
    std::ranges::nth_element(grains, middle);
    return grains.size() >= 20 ? *middle : std::nan("");
}

} // namespace

std::array<double, Cupping::terms> Cupping::terms_at(double y, double x) const {
    const double half = static_cast<double>(std::max(rock_.shape().y, rock_.shape().x)) / 2;
    y = (y - static_cast<double>(rock_.begin.y + rock_.end.y) / 2) / half;
    x = (x - static_cast<double>(rock_.begin.x + rock_.end.x) / 2) / half;
    // The box's corners lie on the sample's rim, and the fit knows nothing beyond.
    const double radius_squared = std::min(y * y + x * x, 2.0);
    return {1, y, x, radius_squared, radius_squared * radius_squared};
}

double Cupping::at(double y, double x) const {
    return std::inner_product(coefficients_.begin(), coefficients_.end(), terms_at(y, x).begin(),
                              0.0);
}

Cupping::Cupping(const Scan& scan, const Box& rock, double threshold, Polarity polarity)
    : rock_(rock) {
    constexpr Index columns = 10;
    Eigen::MatrixXd rows = Eigen::MatrixXd::Zero(columns * columns, terms);
    Eigen::VectorXd greys = Eigen::VectorXd::Zero(rows.rows());
    Index found = 0;
    for_each_point(Shape{1, columns, columns}, [&](Point place) {
        const auto corner = [&](Point at, Index z) {
            return Point{z, rock.begin.y + rock.shape().y * at.y / columns,
                         rock.begin.x + rock.shape().x * at.x / columns};
        };
        const Box column{corner(place, rock.begin.z), corner(place + Point{0, 1, 1}, rock.end.z)};
        const double grey = std::visit(
            [&](const auto& array) { return grain_grey(array, column, threshold, polarity); },
            scan.samples);
        if (!std::isnan(grey)) {
            rows.row(found) = Eigen::Map<const Eigen::RowVectorXd>(
                terms_at(static_cast<double>(column.begin.y + column.end.y) / 2,
                         static_cast<double>(column.begin.x + column.end.x) / 2)
                    .data(),
                terms);
            greys[found++] = grey;
        }
    });
    if (found < columns * columns / 2) {
        return;
    }
    const Eigen::VectorXd solution =
        rows.topRows(found).colPivHouseholderQr().solve(greys.head(found));
    const Eigen::ArrayXd fitted = rows.topRows(found) * solution;
    std::ranges::copy(solution, coefficients_.begin());
    mean_ = fitted.mean();
    // Patches of another mineral also vary the grey, but not along a paraboloid.
    const bool explains =
        (fitted - mean_).square().sum() > 2 * (fitted - greys.head(found).array()).square().sum();
    range_ = explains ? fitted.maxCoeff() - fitted.minCoeff() : 0;
}

void Cupping::remove(Scan& scan, bool by_factor, const Job& job) const {
    const Shape shape = scan.shape();
    Array3<double> factors({1, shape.y, shape.x}, 1);
    Array3<double> shifts(factors.shape());
    for_each_point(factors.shape(), [&](Point place) {
        const double own =
            at(static_cast<double>(place.y) + 0.5, static_cast<double>(place.x) + 0.5);
        (by_factor ? factors : shifts)[place] =
            by_factor ? mean_ / std::max(own, mean_ / 4) : mean_ - own;
    });
    std::visit(
        [&]<typename T>(Array3<T>& greys) {
            parallel_each(shape.z, job, [&](Index z) {
                T* slice = greys.row(z, 0);
                for (Index voxel = 0; voxel < factors.size(); ++voxel) {
                    const double grey =
                        static_cast<double>(slice[voxel]) * factors[voxel] + shifts[voxel];
                    slice[voxel] = static_cast<T>(
                        std::is_floating_point_v<T>
                            ? grey
                            : std::clamp(
                                  std::nearbyint(grey),
                                  static_cast<double>(std::numeric_limits<T>::lowest()),
                                  std::min(static_cast<double>(std::numeric_limits<T>::max()),
                                           9e18)));
                }
            });
        },
        scan.samples);
}

} // namespace arenite
