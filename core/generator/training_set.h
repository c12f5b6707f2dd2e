#pragma once

#include "base/random.h"
#include "generator/model.h"

namespace arenite {

/// A cube of samples from a scan.
struct Crop {
    /// With a microporous phase, these are labels.
    const PoreMask* pores = nullptr;
    /// Where the samples lie along each of the scan's axes.
    Zyx<std::vector<Index>> places = {};
    /// The cube's x is the scan's y, and the other way round.
    bool turned = false;
    /// As a grid would ask for this rock.
    double grain_size = 1;
    double rock_type = 0;

    [[nodiscard]] PoreMask voxels() const;
};

/// Regions of rock from which crops are drawn, one for each scan.
class RockSampler {
public:
    struct Region {
        Rock rock;
        Box box;
    };
    std::vector<Region> regions;
    /// Whether varied crops differ in grain size, and tell their rock type.
    bool varies_properties = false;

    /// The side of the largest cube that fits every region.
    [[nodiscard]] Index max_side() const;

    /// A cube of `side` voxels from a random place, in one of the 16 flips and rotations that keep
    /// z vertical. Its samples are `spacing` voxels apart. A region that is too small for it is
    /// mirrored at its faces.
    [[nodiscard]] Crop place(Index side, Random& random, Index spacing = 1,
                             double grain_size = 1) const;
    /// The same, magnified or shrunk at random. That is how one scan teaches all grain sizes.
    [[nodiscard]] Crop varied_place(Index side, Random& random, Index spacing = 1) const;
    [[nodiscard]] PoreMask crop(Index side, Random& random) const {
        return place(side, random).voxels();
    }
};

/// Scans split for training. From each, a slab at the far end of the longest axis
/// is held out, so that no crop for the held-out loss overlaps one that was learned.
struct TrainingSet {
    RockSampler learned;
    RockSampler held_out;
    double voxel_m = 0;
    CellStatistics cells;
    /// Of the first scan that has the phase.
    Microporosity micro;
    /// The lag, in voxels, at which the correlation of pore has fallen to 1/e: the scans' longest.
    double correlation_length = 0;
    std::string fingerprint;
};

/// Throws InputError, naming the scan, if one is too small for two cubes of `side` voxels, lacks
/// pore or solid, or differs from the others in voxel size or in the porosity of its microporous
/// phase.
void require_fit_scans(const std::vector<NamedRock>& scans, Index side);

/// The slab of a scan that training holds out. It is `side` voxels thick, or two cells where the
/// scan can spare them, as flow needs.
Box held_out_part(Shape scan, Index side);

/// The scans must be fit.
TrainingSet make_training_set(const std::vector<NamedRock>& scans, Index side = cell_voxels);

} // namespace arenite
