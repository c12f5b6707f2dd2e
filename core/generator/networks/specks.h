#pragma once

#include "generator/networks/layers.h"

namespace arenite {

/// A speck lies within this many voxels of its peak.
inline constexpr Index speck_reach = 5;

/// Floods down from each peak of contiguous logits until it has fallen by `height`, met higher
/// ground or outgrown a speck, and levels what it covered. Whatever the threshold, this removes
/// only clusters that stand alone, and never a throat.
void remove_specks(const Tensor& logits, double height);

} // namespace arenite
