#pragma once

#include "base/curves.h"
#include "base/result.h"

namespace arenite {

struct Chords {
    double mean_m = 0;
    /// The index is a length in voxels.
    std::vector<double> share;
};

struct MicroporousMeasures {
    double share = 0;
    std::optional<double> total_porosity;
    /// The share of the voxels that are pore or microporous, and on a path from face to face.
    Zyx<double> connected_share;
    double solid_surface_per_m = 0;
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
    /// Of rock with three phases. All the above is of the resolved pores.
    std::optional<MicroporousMeasures> microporous;
};

void fields(Fields& field, Chords& chords);
void fields(Fields& field, MicroporousMeasures& measures);
void fields(Fields& field, Morphology& morphology);
std::string describe(const Morphology& morphology);

} // namespace arenite
