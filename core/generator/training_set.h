#pragma once

#include "base/random.h"
#include "generator/model.h"

namespace arenite {

/// Regions of rock from which crops are drawn.
class RockSampler {
public:
    void add(const Rock& rock, const Box& region) { regions_.push_back({rock, region}); }

    /// The side of the largest cube that fits every region.
    [[nodiscard]] Index max_side() const;

    /// A cube from a random place, in one of the 16 flips and rotations that keep z vertical.
    [[nodiscard]] PoreMask crop(Index side, Random& random) const;

private:
    struct Region {
        Rock rock;
        Box box;
    };
    std::vector<Region> regions_;
};

/// Scans split for training. From each, a slab one cell thick at the far end of the longest axis
/// is held out, so that no crop for the held-out loss overlaps one that was learned.
struct TrainingSet {
    RockSampler learned;
    RockSampler held_out;
    double voxel_m = 0;
    CellStatistics cells;
    std::string fingerprint;
};

struct NamedRock {
    std::string name;
    Rock rock;
};

/// Throws InputError, naming the scan, if one is too small, lacks pore or solid, or differs from
/// the first in voxel size.
void require_fit_scans(const std::vector<NamedRock>& scans);

/// The scans must be fit.
TrainingSet make_training_set(const std::vector<NamedRock>& scans);

} // namespace arenite
