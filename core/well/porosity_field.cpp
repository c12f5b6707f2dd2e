#include "well/porosity_field.h"

#include "base/curves.h"
#include "base/random.h"
#include "base/units.h"

#include <Eigen/Cholesky>
#include <cmath>
#include <numbers>
#include <numeric>

namespace arenite {

namespace {

constexpr Index max_neighbours = 24;
constexpr Index search_reach = 12;
constexpr double layered_share = 0.5;

enum Stream : std::uint8_t { path_stream, cell_stream, layer_stream };

double logit(double porosity) {
    const double bounded = std::clamp(porosity, 1e-4, 1 - 1e-4);
    return std::log(bounded / (1 - bounded));
}

double logistic(double value) {
    return 1 / (1 + std::exp(-value));
}

double normal_probability(double score) {
    return std::erfc(-score / std::numbers::sqrt2) / 2;
}

/// Where a rising function reaches `value`, within ±`reach`.
template <typename Rising>
double invert(const Rising& function, double value, double reach) {
    double at = 0;
    for (int halving = 0; halving < 40; ++halving) {
        reach /= 2;
        at += function(at) < value ? reach : -reach;
    }
    return at;
}

/// The covariance of normal scores, in the frame of the bedding.
class Bedding {
public:
    Bedding(Variogram variogram, const FieldOptions& options)
        : variogram_(variogram),
          normal_{std::cos(options.dip), -std::sin(options.dip) * std::sin(options.azimuth),
                  -std::sin(options.dip) * std::cos(options.azimuth)} {
        variogram_.nugget =
            options.horizontal_range || options.vertical_range ? 0 : variogram.nugget;
        variogram_.horizontal_range = options.horizontal_range.value_or(variogram.horizontal_range);
        variogram_.vertical_range = options.vertical_range.value_or(variogram.vertical_range);
    }

    [[nodiscard]] double across(Point step) const {
        return normal_.z * static_cast<double>(step.z) + normal_.y * static_cast<double>(step.y) +
               normal_.x * static_cast<double>(step.x);
    }

    [[nodiscard]] double correlation(Point step) const {
        const auto squared =
            static_cast<double>(step.z * step.z + step.y * step.y + step.x * step.x);
        const double vertical = across(step);
        return squared == 0
                   ? 1
                   : variogram_.correlation(std::sqrt(std::max(squared - vertical * vertical, 0.0)),
                                            vertical);
    }

    /// The steps to the cells that matter, the most correlated first.
    [[nodiscard]] std::vector<Point> neighbourhood(Shape cells) const {
        const Point reach = nearest_within({search_reach, search_reach, search_reach}, cells);
        std::vector<Point> steps;
        for_each_point(Box{Point{} - reach, reach + Point{1, 1, 1}}, [&](Point step) {
            if (step != Point{} && correlation(step) > 0.005) {
                steps.push_back(step);
            }
        });
        std::ranges::stable_sort(steps, std::greater(),
                                 [&](Point step) { return correlation(step); });
        return steps;
    }

private:
    Variogram variogram_;
    Zyx<double> normal_;
};

/// Fills the cells of `scores` that are NaN, on a random path, each by simple kriging from those
/// that are known by then (Deutsch and Journel 1998).
void simulate_scores(Array3<double>& scores, const Bedding& bedding, std::uint64_t seed,
                     const Job& job) {
    const Shape shape = scores.shape();
    const std::vector<Point> steps = bedding.neighbourhood(shape);
    std::vector<Index> path(scores.size());
    std::iota(path.begin(), path.end(), 0);
    Random shuffle(seed, {path_stream});
    std::vector<Point> known;
    for (Index turn = 0; turn < scores.size(); ++turn) {
        job.check();
        std::swap(path[turn], path[turn + shuffle.below(scores.size() - turn)]);
        const Point at = point_at(path[turn], shape);
        if (!std::isnan(scores[at])) {
            continue;
        }
        known.clear();
        for (auto step = steps.begin(); step != steps.end() && std::ssize(known) < max_neighbours;
             ++step) {
            if (Box{{}, shape}.contains(at + *step) && !std::isnan(scores[at + *step])) {
                known.push_back(*step);
            }
        }
        const Index size = std::ssize(known);
        Eigen::MatrixXd between(size, size);
        Eigen::VectorXd towards(size);
        Eigen::VectorXd values(size);
        for (Index row = 0; row < size; ++row) {
            towards[row] = bedding.correlation(known[row]);
            values[row] = scores[at + known[row]];
            for (Index column = 0; column <= row; ++column) {
                between(row, column) = bedding.correlation(known[row] - known[column]);
            }
        }
        const Eigen::VectorXd weights = between.llt().solve(towards);
        scores[at] =
            weights.dot(values) + std::sqrt(std::max(1 - weights.dot(towards), 0.0)) *
                                      Random(seed, {cell_stream, at.z, at.y, at.x}).normal();
    }
}

/// Turns the logits of the free cells of `box` into porosities that give the box its mean.
void shift_to_mean(PorosityGrid& grid, const Grid& start, const Box& box, double mean) {
    std::vector<double*> free;
    double owed = mean * static_cast<double>(count(box.shape()));
    for_each_point(box, [&](Point at) {
        if (start.locked[at] != 0) {
            owed -= grid[at] = start.porosity[at];
        } else {
            free.push_back(&grid[at]);
        }
    });
    if (owed < -1e-9 || owed > static_cast<double>(free.size()) + 1e-9) {
        throw InputError("The locked cells put a mean porosity of {:g} out of reach.", mean);
    }
    const auto total = [&](double shift) {
        return std::transform_reduce(free.begin(), free.end(), 0.0, std::plus(),
                                     [&](const double* cell) { return logistic(*cell + shift); });
    };
    const double shift = invert(total, owed, 60);
    for (double* cell : free) {
        *cell = logistic(*cell + shift);
    }
}

} // namespace

Parameters parameters(FieldOptions& options) {
    const auto length = [](std::optional<double>& cells, const char* key, const char* label,
                           const char* help) {
        return Parameter(&cells, key, label, help).in("cells").from(0.1, 1000);
    };
    return {seed_parameter(options.seed, "cells"),
            length(options.horizontal_range, "range_h", "Range across",
                   "The distance over which porosity is correlated along the bedding.")
                .otherwise("As in the scans"),
            length(options.vertical_range, "range_v", "Range down",
                   "The distance over which porosity is correlated across the bedding.")
                .otherwise("As in the scans"),
            length(options.bed_thickness, "beds", "Beds",
                   "The thickness of beds, between which half of the variance then lies.")
                .otherwise("None"),
            Parameter(&options.dip, "dip_deg", "Dip", "The dip of the bedding.")
                .in("°", units::degree)
                .from(-360, 360, 5),
            Parameter(&options.azimuth, "azimuth_deg", "Azimuth",
                      "The direction in which the bedding dips: 0° is x, and 90° is y.")
                .in("°", units::degree)
                .from(-360, 360, 15)};
}

PorosityGrid simulate_grid(const Grid& start, const std::vector<double>& means,
                           const CellStatistics& scans, const FieldOptions& options,
                           const Job& job) {
    require_in_range(options);
    const Shape shape = start.porosity.shape();
    for (const double mean : means) {
        require_porosity(mean);
    }
    const Bedding bedding(scans.variogram, options);
    const double layered = options.bed_thickness ? layered_share : 0;
    const auto layer_score = [&](Point at) {
        const double layer =
            std::floor((bedding.across(at) + 0.5) / options.bed_thickness.value_or(1));
        return std::sqrt(layered) *
               Random(options.seed, {layer_stream, static_cast<Index>(layer)}).normal();
    };
    const auto logit_of = [&](double score) {
        return logit(quantile(scans.quantiles, normal_probability(score)));
    };
    const auto mean_at = [&](Index z) { return means[means.size() == 1 ? 0 : z]; };

    PorosityGrid grid(shape, std::numeric_limits<double>::quiet_NaN());
    for_each_point(shape, [&](Point at) {
        if (start.locked[at] != 0) {
            const double unshifted =
                logit(start.porosity[at]) - logit(mean_at(at.z)) + logit(scans.mean);
            grid[at] = (invert(logit_of, unshifted, 3) - layer_score(at)) / std::sqrt(1 - layered);
        }
    });
    simulate_scores(grid, bedding, options.seed, job);
    for_each_point(shape, [&](Point at) {
        grid[at] = logit_of(layer_score(at) + std::sqrt(1 - layered) * grid[at]);
    });
    const Index thickness = means.size() == 1 ? shape.z : 1;
    for (Index z = 0; z < shape.z; z += thickness) {
        shift_to_mean(grid, start, {{z, 0, 0}, {z + thickness, shape.y, shape.x}}, mean_at(z));
    }
    return grid;
}

} // namespace arenite
