#pragma once

#include "generator/networks/layers.h"

namespace arenite {

/// Logits up to this size say where a wall may lie. Larger ones, deep in a grain or a pore, hold
/// only the pattern of the decoder's lattice, which a threshold there would print into the rock.
inline constexpr float trusted_logit = 3;

/// Makes the logits of cubes, [cube, z, y, x], that are past the trusted size on the side of their
/// cube's sign, grow with the distance from the rest. A threshold among them then moves the walls.
/// With no wall, it makes a ball.
Tensor grade_far_logits(const Tensor& cubes, const Tensor& signs);

} // namespace arenite
