#pragma once

#include "base/grid.h"

namespace arenite {

/// Plane laminae, by turns coarse and fine.
struct Laminae {
    /// Across a lamina, in cells.
    Index thickness = 1;
    double dip_degrees = 25;
    /// The way in which they dip towards higher z, from x towards y.
    double azimuth_degrees = 0;
    /// The ratio of a coarse lamina's value to a fine one's.
    double contrast = 1.5;
    /// Along z, in cells.
    Index set_thickness = 8;
};

/// Each cell's value is multiplied or divided by the root of the contrast, so a trend stays.
Grid laminated(Grid grid, const Box& box, const Laminae& laminae, const CellProperty& property);

/// Tabular cross-beds: the laminae are cut off at the faces of each set, and a set ends, at its
/// highest z, in a level, fine bottomset.
Grid cross_bedded(Grid grid, const Box& box, const Laminae& laminae, const CellProperty& property);

} // namespace arenite
