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
    /// Relative to that of the model's scans.
    Array3<double> grain_size;
    /// The number of one of the model's scans, counted from 1. With 0 the model may draw any.
    Array3<double> rock_type;
    Array3<std::uint8_t> locked;
    /// The side of a cell, in voxels.
    Index cell_side = cell_voxels;

    /// Porosities alone ask for rock as it was scanned.
    Grid(PorosityGrid cells = PorosityGrid({1, 1, 1}));

    [[nodiscard]] Shape shape() const { return porosity.shape(); }
    [[nodiscard]] Grid crop(const Box& box) const;
    /// Of the values that decide the rock.
    [[nodiscard]] std::string fingerprint() const;
    bool operator==(const Grid&) const = default;
};

inline constexpr Index max_rock_types = 16;

/// A property that every cell has. Edits, files and the project go by this list.
struct CellProperty {
    const char* name;
    const char* label;
    Array3<double> Grid::* values;
    double lowest;
    double highest;
    /// What a grid has that does not state it.
    double usual;
    /// What a value is, to end the clause "porosity is …".
    const char* meaning;
    bool whole = false;

    [[nodiscard]] bool allows(double value) const;
    [[nodiscard]] double nearest_allowed(double value) const;
    /// Whether any cell of the grid has another value than the usual one.
    [[nodiscard]] bool is_set(const Grid& grid) const;
};
inline constexpr CellProperty porosity_property{"porosity", "Porosity", &Grid::porosity,         0,
                                                1,          0,          "a fraction from 0 to 1"};
inline constexpr CellProperty grain_size_property{"grain_size",
                                                  "Grain size",
                                                  &Grid::grain_size,
                                                  0.5,
                                                  2,
                                                  1,
                                                  "a ratio to that of the scans, from 0.5 to 2"};
inline constexpr CellProperty rock_type_property{"rock_type",
                                                 "Rock type",
                                                 &Grid::rock_type,
                                                 0,
                                                 max_rock_types,
                                                 0,
                                                 "the number of a scan from 1 to 16, or 0 for any",
                                                 true};
inline constexpr std::array cell_properties{porosity_property, grain_size_property,
                                            rock_type_property};

/// Throws InputError unless cells of this many voxels are those that the generator fills.
void require_cell_side(Index voxels, std::string_view of_what);

Index count_pores(const PoreMask& pores, const Box& box);
double porosity(const PoreMask& pores);
double share_of(Phase phase, const Array3<std::uint8_t>& labels);
/// The share of the voxels that are microporous.
double microporous_share(const Rock& rock);
/// That of the resolved pores and, if its porosity is known, of the microporous phase.
double total_porosity(const Rock& rock);
/// Throws InputError if the rock has a microporous phase whose porosity is not known.
void require_total_porosity(const Rock& rock);

/// The porosity of every whole cell, counted from the origin. Voxels past the last whole cell are
/// left out. A smaller stride overlaps the cells. Throws InputError if there is no whole cell.
PorosityGrid cell_porosity(const PoreMask& pores, Index stride = cell_voxels);
/// The same for total porosity.
PorosityGrid cell_porosity(const Rock& rock, Index stride = cell_voxels);

/// The total porosity of each slice across each axis.
Zyx<std::vector<double>> porosity_profile(const Rock& rock);

/// Throws InputError unless the region lies in a grid of this shape, and holds a cell.
void require_region(const Box& region, Shape cells);

/// Throws InputError unless the value is a fraction from 0 to 1.
void require_porosity(double value);

/// Throws InputError for a shape past the limits or a value that is no porosity.
PorosityGrid uniform_grid(Shape cells, double porosity);

/// Throws InputError for a shape past the limits, or names the first value that is out of range.
void require_valid(const Grid& grid);

double mean_porosity(const PorosityGrid& grid);
/// Of each layer of cells across an axis.
std::vector<double> layer_means(const PorosityGrid& grid, Axis axis);

/// Cuts the grid, or extends it by repeating its last cells.
PorosityGrid resized(const PorosityGrid& grid, Shape cells);
/// Cells that are added are not locked. Throws InputError past the limits.
Grid resized(const Grid& grid, Shape cells);

/// The mean absolute difference between two grids of one shape.
double mean_misfit(const PorosityGrid& wanted, const PorosityGrid& achieved);

/// Reads a valid grid from a .npy file of floats. Throws InputError.
PorosityGrid read_npy_grid(const Path& path);

} // namespace arenite
