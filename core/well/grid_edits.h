#pragma once

#include "base/grid.h"

#include <functional>

namespace arenite {

// These leave locked cells as they are, and keep each value within its range.

/// Gives each cell of the box the value that `value_at` finds from the values before the edit.
Grid changed(Grid grid, const Box& box, const CellProperty& property,
             const std::function<double(Point, const Array3<double>&)>& value_at);

/// A disc in the slice across `normal`. Lengths are in cells, and a cell's centre is at + 0.5.
struct Dab {
    Axis normal = Axis::z;
    Zyx<double> centre;
    double radius = 0.5;
    /// A soft brush fades towards its edge.
    bool soft = false;
    double value = 0;
};

/// Moves the cells of `painted` from their values in `before` towards the dab's, but never back, so
/// that a slow stroke paints as a quick one does.
void paint(Array3<double>& painted, const Grid& before, const Dab& dab,
           const CellProperty& property = porosity_property);

Grid filled(Grid grid, const Box& box, double value,
            const CellProperty& property = porosity_property);
Grid raised(Grid grid, const Box& box, double change,
            const CellProperty& property = porosity_property);
/// Each cell goes halfway to the mean of its face neighbours.
Grid smoothed(Grid grid, const Box& box, const CellProperty& property = porosity_property);
Grid graded(Grid grid, const Box& box, Axis axis, double first, double last,
            const CellProperty& property = porosity_property);
Grid layered(Grid grid, const Box& box, Axis axis, Index thickness, double first, double second,
             const CellProperty& property = porosity_property);
/// Takes the values of `part`, whose first cell goes to `corner`. They must fit.
Grid overlaid(Grid grid, Point corner, const Array3<double>& part,
              const CellProperty& property = porosity_property);

Grid with_locks(Grid grid, const Box& box, bool locked);

/// One slice of cells, from rows and columns as a spreadsheet copies them. A value may
/// end in %. Throws InputError that names one which is out of range.
Array3<double> parse_cells(std::string_view table,
                           const CellProperty& property = porosity_property);

} // namespace arenite
