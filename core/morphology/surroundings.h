#pragma once

#include "base/scan.h"

namespace arenite {

/// What a scan has that is not rock: padding, blank slices, air or a sleeve.
struct Surroundings {
    /// The largest box of the samples that is all rock.
    Box inside;
    /// The one value that a reconstruction has put where it has no data.
    std::optional<double> padding = std::nullopt;
};

/// Surroundings run the whole length of an axis with no feature in them, and lie outside the convex
/// outline of the rock. Vugs and fractures lie within it, and tubes and slits are no rock with
/// surroundings, as they have no grains. It needs no threshold. There are none if all is rock.
std::optional<Surroundings> find_surroundings(const Scan& scan, bool greyscale);

/// A box without a marked voxel, by taking away the face that has the most until none has any.
Box box_without(const Array3<std::uint8_t>& marks);

} // namespace arenite
