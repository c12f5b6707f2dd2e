#pragma once

#include "base/random.h"
#include "generator/model.h"

namespace arenite {

/// A cube of a scan, flipped along some axes and then, if `turned`, with x and y swapped.
struct Crop {
    const PoreMask* pores = nullptr;
    Box box;
    Zyx<bool> flipped = {};
    bool turned = false;
};

/// Regions of rock from which crops are drawn.
class RockSampler {
public:
    void add(const Rock& rock, const Box& region) { regions_.push_back({rock, region}); }

    /// The side of the largest cube that fits every region.
    [[nodiscard]] Index max_side() const;

    /// A cube from a random place, in one of the 16 flips and rotations that keep z vertical.
    [[nodiscard]] Crop place(Index side, Random& random) const;
    /// The voxels of such a cube.
    [[nodiscard]] PoreMask crop(Index side, Random& random) const;

private:
    struct Region {
        Rock rock;
        Box box;
    };
    std::vector<Region> regions_;
};

/// Scans split for training. From each, a slab at the far end of the longest axis
/// is held out, so that no crop for the held-out loss overlaps one that was learned.
struct TrainingSet {
    RockSampler learned;
    RockSampler held_out;
    double voxel_m = 0;
    CellStatistics cells;
    std::string fingerprint;
};

/// Throws InputError, naming the scan, if one is too small for two cubes of `side` voxels, lacks
/// pore or solid, or differs from the first in voxel size.
void require_fit_scans(const std::vector<NamedRock>& scans, Index side);

/// The scans must be fit. The held-out slab is `side` voxels thick.
TrainingSet make_training_set(const std::vector<NamedRock>& scans, Index side = cell_voxels);

} // namespace arenite
