#pragma once

#include "base/curves.h"
#include "base/result.h"

namespace arenite {

struct Chords {
    double mean_m = 0;
    /// The index is a length in voxels.
    std::vector<double> share;
};

/// docs/morphology.md defines each measure.
struct Morphology : Result {
    Shape shape;
    double voxel_m = 0;
    Index pore_voxels = 0;
    double porosity = 0;
    Zyx<double> connected_porosity;
    Index pore_clusters = 0;
    double specific_surface_per_m = 0;
    Index euler_number = 0;
    TwoPointCurves s2;
    Zyx<Chords> chords;
};

void fields(Fields& field, Chords& chords);
void fields(Fields& field, Morphology& morphology);
std::string describe(const Morphology& morphology);

} // namespace arenite
