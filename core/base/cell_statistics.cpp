#include "base/cell_statistics.h"

#include "base/curves.h"

#include <cmath>

namespace arenite {

namespace {

constexpr Index steps_per_cell = 2;
constexpr Index max_lag_cells = 4;
constexpr int quantile_steps = 100;

/// One point of the experimental variogram.
struct Lag {
    double horizontal = 0;
    double vertical = 0;
    double pairs = 0;
    double half_squares = 0;
};

std::vector<Lag> experimental_variogram(const std::vector<PorosityGrid>& scans) {
    std::vector<Lag> lags;
    for (const Axis axis : all_axes) {
        for (Index cells = 1; cells <= max_lag_cells; ++cells) {
            Lag lag;
            (axis == Axis::z ? lag.vertical : lag.horizontal) = static_cast<double>(cells);
            Point step;
            step[axis] = cells * steps_per_cell;
            for (const PorosityGrid& scan : scans) {
                for_each_point(scan.shape() - step, [&](Point at) {
                    ++lag.pairs;
                    lag.half_squares += std::pow(scan[at] - scan[at + step], 2) / 2;
                });
            }
            if (lag.pairs > 0) {
                lags.push_back(lag);
            }
        }
    }
    return lags;
}

/// Widens the range to the means of 2³ cells, or of as many as a thin scan has.
void add_sustained_means(const PorosityGrid& overlapping, CellStatistics& cells) {
    Shape group;
    for (const Axis axis : all_axes) {
        group[axis] = overlapping.shape()[axis] > steps_per_cell ? 2 : 1;
    }
    for_each_point(overlapping.shape() - (group - Point{1, 1, 1}) * steps_per_cell, [&](Point at) {
        double mean = 0;
        for_each_point(group, [&](Point cell) {
            mean += overlapping[at + cell * steps_per_cell] / static_cast<double>(count(group));
        });
        cells.lowest_sustained = std::min(cells.lowest_sustained, mean);
        cells.highest_sustained = std::max(cells.highest_sustained, mean);
    });
}

/// Least squares over a lattice of values. Short lags have more pairs and matter more, so they
/// weigh more.
Variogram fit_variogram(const std::vector<Lag>& lags, double variance) {
    Variogram best;
    double least = std::numeric_limits<double>::infinity();
    const auto range = [](Index step) {
        return 0.5 * std::pow(2.0, static_cast<double>(step) / 4);
    };
    for_each_point(Shape{11, 25, 25}, [&](Point at) {
        const Variogram trial{1 - static_cast<double>(at.z) / 10, range(at.y), range(at.x)};
        double misfit = 0;
        for (const Lag& lag : lags) {
            const double expected =
                variance * (1 - trial.correlation(lag.horizontal, lag.vertical));
            misfit += lag.pairs / (lag.horizontal + lag.vertical) *
                      std::pow(lag.half_squares / lag.pairs - expected, 2);
        }
        if (misfit < least) {
            least = misfit;
            best = trial;
        }
    });
    return best;
}

} // namespace

double Variogram::correlation(double horizontal_lag, double vertical_lag) const {
    return (1 - nugget) * std::exp(-3 * std::hypot(horizontal_lag / horizontal_range,
                                                   vertical_lag / vertical_range));
}

bool CellStatistics::covers(const PorosityGrid& grid, Point cell) const {
    const Box around = grown({cell, cell + Point{1, 1, 1}}, 1, grid.shape());
    const double sustained = mean_porosity(grid.crop(around));
    return grid[cell] >= lowest && grid[cell] <= highest &&
           (count(around.shape()) < 8 ||
            (std::max(sustained, grid[cell]) >= lowest_sustained - 1e-6 &&
             std::min(sustained, grid[cell]) <= highest_sustained + 1e-6));
}

bool CellStatistics::extrapolates(double mean_porosity) const {
    return std::ranges::all_of(scan_means,
                               [&](double scan) { return std::abs(scan - mean_porosity) > 0.03; });
}

CellStatistics cell_statistics(const std::vector<Rock>& scans) {
    CellStatistics cells{.lowest_sustained = 1, .highest_sustained = 0};
    std::vector<PorosityGrid> grids;
    std::vector<double> values;
    // Scans may differ in their means, which is no variation within a rock.
    double variance_within = 0;
    for (const Rock& scan : scans) {
        const PorosityGrid& grid =
            grids.emplace_back(cell_porosity(scan, cell_voxels / steps_per_cell));
        const double mean = mean_porosity(grid);
        for (const double value : grid.values()) {
            values.push_back(value);
            variance_within += (value - mean) * (value - mean);
        }
        add_sustained_means(grid, cells);
        cells.scan_means.push_back(total_porosity(scan));
    }
    const auto size = static_cast<double>(values.size());
    for (const double value : values) {
        cells.mean += value / size;
    }
    cells.deviation = std::sqrt(variance_within / size);
    cells.lowest = std::ranges::min(values);
    cells.highest = std::ranges::max(values);
    cells.variogram = fit_variogram(experimental_variogram(grids), variance_within / size);

    auto value = values.begin();
    for (const PorosityGrid& grid : grids) {
        const double shift = cells.mean - mean_porosity(grid);
        value = std::transform(value, value + grid.size(), value,
                               [&](double cell) { return std::clamp(cell + shift, 0.0, 1.0); });
    }
    std::ranges::sort(values);
    for (int step = 0; step <= quantile_steps; ++step) {
        cells.quantiles.push_back(quantile(values, static_cast<double>(step) / quantile_steps));
    }
    return cells;
}

} // namespace arenite
