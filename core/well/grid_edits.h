#pragma once

#include "base/grid.h"

namespace arenite {

// These leave locked cells as they are, and keep porosity between 0 and 1.

/// A disc in the slice across `normal`. Lengths are in cells, and a cell's centre is at + 0.5.
struct Dab {
    Axis normal = Axis::z;
    Zyx<double> centre;
    double radius = 0.5;
    /// A soft brush fades towards its edge.
    bool soft = false;
    double porosity = 0;
};

/// Moves the cells of `painted` from their values in `before` towards the dab's, but never back, so
/// that a slow stroke paints as a quick one does.
void paint(PorosityGrid& painted, const Grid& before, const Dab& dab);

Grid filled(Grid grid, const Box& box, double porosity);
Grid raised(Grid grid, const Box& box, double change);
/// Each cell goes halfway to the mean of its face neighbours.
Grid smoothed(Grid grid, const Box& box);
Grid graded(Grid grid, const Box& box, Axis axis, double first, double last);
Grid layered(Grid grid, const Box& box, Axis axis, Index thickness, double first, double second);
/// Takes the values of `part`, whose first cell goes to `corner`. They must fit.
Grid overlaid(Grid grid, Point corner, const PorosityGrid& part);

Grid with_locks(Grid grid, const Box& box, bool locked);
/// Cells that are added repeat the last ones, and are not locked. Throws InputError past the
/// limits.
Grid resized(const Grid& grid, Shape cells);

/// One slice of cells, from rows and columns as a spreadsheet copies them. A value is a fraction,
/// or ends in %. Throws InputError that names one which is no porosity.
PorosityGrid parse_cells(std::string_view table);

} // namespace arenite
