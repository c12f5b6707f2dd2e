#pragma once

#include "flow/displacement.h"

namespace arenite {

/// Gas enters from the inlet, always by the easiest element within reach, up to `max_curvature`.
/// Water leaves by the outlet, through centres or corners, and is trapped once it cannot.
Displacement drain(const PoreNetwork& network, std::span<const CrossSection> sections,
                   double receding_angle, double max_curvature);

} // namespace arenite
