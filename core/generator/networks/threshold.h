#pragma once

#include "base/grid.h"
#include "base/slab_sink.h"

namespace at {
class Tensor;
} // namespace at

namespace arenite {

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
/// `sink`. The work is done on the device of the logits, [1, z, y, x]. Returns the porosity that
/// each cell would have had at a threshold of zero.
PorosityGrid threshold_layers(const PorosityGrid& grid, SlabSink& sink,
                              const std::function<at::Tensor(Index)>& logits_of,
                              const std::optional<MicroporousBand>& band = std::nullopt);

/// The same for any field.
void threshold_field(const PorosityGrid& grid, SlabSink& sink,
                     const std::function<Array3<float>(Index)>& field_of);

} // namespace arenite
