#pragma once

#include "base/grid.h"
#include "base/slab_sink.h"

namespace arenite {

/// The n-th highest value, or infinity for n = 0.
float nth_highest(Array3<float> values, Index n);

/// One logit tells three phases apart: it is above zero in pore, and microporous rock lies between
/// pore and solid.
struct MicroporousBand {
    /// Of that phase.
    double porosity = 0;
    float solid_logit = 0;
};

/// How far below zero training puts the edge of the solid.
inline constexpr float microporous_logits = 8;

/// Turns the decoder's logits into pore and solid so that every cell meets its porosity to the
/// voxel, with a threshold that is continuous across cell faces.
///
/// The threshold has two parts. One interpolates, between cell centres, the level that would
/// suit each cell alone. The other is a bump in each cell that falls to zero at its neighbours, and
/// whose height makes up what the first leaves. So a layer of cells needs only the levels of its
/// two neighbours, and rock of any length is made layer by layer.
///
/// With a band, the pores keep the share of the cell's porosity that they were drawn with, and a
/// second threshold makes up the rest from microporous rock.
///
/// `logits_of` is asked for each layer of cells along z in turn, and the voxels are appended to
/// `sink`. Returns the porosity that each cell would have had at a threshold of zero.
PorosityGrid threshold_layers(const PorosityGrid& grid, SlabSink& sink,
                              const std::function<Array3<float>(Index)>& logits_of,
                              const std::optional<MicroporousBand>& band = std::nullopt);

} // namespace arenite
