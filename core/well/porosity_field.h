#pragma once

#include "base/cell_statistics.h"
#include "base/job.h"
#include "base/parameters.h"

#include <optional>

namespace arenite {

/// Lengths are in cells, and angles in radians.
struct FieldOptions {
    std::uint64_t seed = 0;
    /// In place of the scans'. Giving one removes their nugget, so that it shows.
    std::optional<double> horizontal_range = std::nullopt;
    std::optional<double> vertical_range = std::nullopt;
    /// If given, half of the variance lies between layers of this thickness.
    std::optional<double> bed_thickness = std::nullopt;
    /// Of the layers and of the horizontal range. They go down towards `azimuth`, from x to y.
    double dip = 0;
    double azimuth = 0;
};

Parameters parameters(FieldOptions& options);

/// Gives the cells that are not locked the distribution and the variogram of the scans, by
/// sequential Gaussian simulation, and then shifts them in logits to the wanted mean. `means` holds
/// that of the whole grid, or one for each layer along z. Throws InputError for a mean that is no
/// porosity or that the locked cells put out of reach, and for options out of range.
PorosityGrid simulate_grid(const Grid& start, const std::vector<double>& means,
                           const CellStatistics& scans, const FieldOptions& options = {},
                           const Job& job = {});

/// How many times thinner than the well's the layers are, in a grid that stands for an interval.
inline double analogue_compression(double interval_m, Index cells_along_z, double voxel_m) {
    return interval_m / (static_cast<double>(cells_along_z * cell_voxels) * voxel_m);
}

} // namespace arenite
