#pragma once

#include "base/grid.h"

namespace arenite {

/// Turns the decoder's logits into pore and solid so that every cell meets its porosity to the
/// voxel, with a threshold that is continuous across cell faces.
///
/// The threshold has two parts. One interpolates, between cell centres, the level that would
/// suit each cell alone. The other is a bump in each cell that falls to zero at its faces, and
/// whose height makes up what the first leaves. So a layer of cells needs only the levels of its
/// two neighbours, and rock of any length is made layer by layer.
class ThresholdField {
public:
    explicit ThresholdField(PorosityGrid grid);

    /// Takes the logits of one layer of cells along z. Returns the porosity that its cells have
    /// at a threshold of zero, summed as absolute misfits.
    double fit(Index layer, const Array3<float>& logits);

    /// The layer and those on either side of it must have been fitted.
    [[nodiscard]] PoreMask apply(Index layer, const Array3<float>& logits) const;

private:
    /// The first part of the threshold at each voxel of a cell.
    [[nodiscard]] Array3<float> smooth_threshold(Point cell) const;

    PorosityGrid grid_;
    Array3<float> levels_;
};

} // namespace arenite
