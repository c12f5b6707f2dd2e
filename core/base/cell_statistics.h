#pragma once

#include "base/grid.h"

namespace arenite {

/// An exponential variogram, as a share of the variance. Lengths are in cells, and a range is
/// where the correlation has fallen to 5% of its start.
struct Variogram {
    double nugget = 1;
    double horizontal_range = 1;
    double vertical_range = 1;

    /// The correlation of two different cells.
    [[nodiscard]] double correlation(double horizontal_lag, double vertical_lag) const;
};

/// The porosity of the cells of some scans.
struct CellStatistics {
    double mean = 0;
    /// About the mean of each cell's own scan.
    double deviation = 0;
    double lowest = 0;
    double highest = 0;
    /// At even steps of probability from 0 to 1, with each scan moved to the mean of all.
    std::vector<double> quantiles = {};
    Variogram variogram = {};
    std::vector<double> scan_means = {};
    /// The range of the means of 2³ cells. One cell may be a vug or lie within a grain, but rock
    /// that stays outside this range over many cells is unlike any in the scans.
    double lowest_sustained = 0;
    double highest_sustained = 1;

    /// Whether the scans have cells like this one, in rock like that of the 3³ cells around it.
    [[nodiscard]] bool covers(const PorosityGrid& grid, Point cell) const;
    /// Whether rock of this mean porosity is more than 0.03 from that of every scan.
    [[nodiscard]] bool extrapolates(double mean_porosity) const;
};

/// From cells that overlap by half, as a model sees them at every offset. Each scan must hold one.
CellStatistics cell_statistics(const std::vector<Rock>& scans);

} // namespace arenite
