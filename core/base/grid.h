#pragma once

#include "base/files.h"
#include "base/rock.h"

namespace arenite {

/// The side of a grid cell, in voxels.
inline constexpr Index cell_voxels = 64;

/// The porosity of each cell, as a fraction.
using PorosityGrid = Array3<double>;

/// What the user asks of each cell. Edits and simulation leave the locked cells as they are.
struct Grid {
    PorosityGrid porosity;
    Array3<std::uint8_t> locked;
    /// The side of a cell, in voxels.
    Index cell_side = cell_voxels;

    explicit Grid(PorosityGrid cells = PorosityGrid({1, 1, 1}))
        : porosity(std::move(cells)), locked(porosity.shape()) {}

    [[nodiscard]] Shape shape() const { return porosity.shape(); }
    [[nodiscard]] Grid crop(const Box& box) const;
    bool operator==(const Grid&) const = default;
};

/// A property that every cell has. Cropping, resizing and the project's file go by this list.
struct CellProperty {
    const char* name;
    Array3<double> Grid::* values;
};
inline constexpr std::array cell_properties{CellProperty{"porosity", &Grid::porosity}};

/// Throws InputError unless cells of this many voxels are those that the generator fills.
void require_cell_side(Index voxels, std::string_view of_what);

Index count_pores(const PoreMask& pores, const Box& box);
double porosity(const PoreMask& pores);

/// The porosity of every whole cell, counted from the origin. Voxels past the last whole cell are
/// left out. A smaller stride overlaps the cells. Throws InputError if there is no whole cell.
PorosityGrid cell_porosity(const PoreMask& pores, Index stride = cell_voxels);

/// Throws InputError unless the region lies in a grid of this shape, and holds a cell.
void require_region(const Box& region, Shape cells);

/// Throws InputError unless the value is a fraction from 0 to 1.
void require_porosity(double value);

/// Throws InputError for a shape past the limits or a value that is no porosity.
PorosityGrid uniform_grid(Shape cells, double porosity);

/// Throws InputError for a shape past the limits, or names the first cell that is no porosity.
void require_valid(const PorosityGrid& grid);

double mean_porosity(const PorosityGrid& grid);

/// Cuts the grid, or extends it by repeating its last cells.
PorosityGrid resized(const PorosityGrid& grid, Shape cells);

/// The mean absolute difference between two grids of one shape.
double mean_misfit(const PorosityGrid& wanted, const PorosityGrid& achieved);

/// Reads a valid grid from a .npy file of floats. Throws InputError.
PorosityGrid read_npy_grid(const Path& path);

} // namespace arenite
