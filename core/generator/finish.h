#pragma once

#include "generator/architecture.h"

namespace at {
class Tensor;
} // namespace at

namespace arenite {

/// Corrects what a decoder trained on cross-entropy does to rock. It hedges on thin sheets of
/// pore, which loses surface and throats; it leaves faint specks where it is unsure; and it draws
/// walls towards the planes of its lattice. Training fits these values to its own rock.
struct Finish {
    /// In logits: how far pore is favoured where there is little of it nearby.
    double sharpening = 0;
    /// In logits: small peaks are cut down by up to this, so faint ones never pass the threshold.
    double speck_height = 0;
    /// In logits: added everywhere, to put the right porosity at a threshold of zero.
    double offset = 0;
    /// In voxels: where to sample the logits, for each place along a token's side, so that walls
    /// are equally likely at all of them.
    std::array<double, token_voxels> shifts{};
};

/// A finished logit depends on none further away than this, in voxels.
inline constexpr Index finish_reach = 16;

/// The logits, [1, z, y, x], must start at a token's corner. They stay on their device.
at::Tensor apply_finish(const at::Tensor& logits, const Finish& finish);

} // namespace arenite
