#pragma once

#include "base/array3.h"

namespace arenite {

// A plane of columns, as an array of one slice in which 1 marks the rock.
using Plane = Array3<std::uint8_t>;

/// Without the marks that have few others around them.
Plane without_strays(const Plane& marks);

/// The convex hull of the marks, which takes in vugs and fractures.
Plane convex_hull(const Plane& marks);

/// The largest rectangle in a convex plane. It is empty if nothing is marked.
Box largest_rectangle(const Plane& hull);

} // namespace arenite
