#pragma once

#include "base/array3.h"

namespace arenite {

/// Logits up to this size say where a wall may lie. Larger ones, deep in a grain or a pore, hold
/// only the pattern of the decoder's lattice, which a threshold there would print into the rock.
inline constexpr float trusted_logit = 3;

/// Makes a cube's logits past the trusted size, on the side of `sign`, grow with the distance from
/// the rest. A threshold among them then moves the walls. With no wall, it makes a ball.
void grade_far_logits(Array3<float>& cube, float sign);

} // namespace arenite
