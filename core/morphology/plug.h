#pragma once

#include "base/rock.h"

#include <optional>

namespace arenite {

/// If the rock is a cylinder along an axis, in air or in a mask of solid, the largest square prism
/// within it.
std::optional<Box> inscribed_box_of_plug(const PoreMask& pores);

} // namespace arenite
