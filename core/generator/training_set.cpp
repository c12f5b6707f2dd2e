#include "generator/training_set.h"

#include "base/errors.h"
#include "base/fingerprint.h"
#include "base/units.h"

#include <cmath>

namespace arenite {

namespace {

void require_fit(const NamedRock& scan, const NamedRock& first, Index side) {
    const Shape shape = scan.rock.shape();
    if (std::min({shape.z, shape.y, shape.x}) < side ||
        std::max({shape.z, shape.y, shape.x}) < 2 * side) {
        throw InputError("At {} voxels, {} is too small to train on. It needs {} along every axis "
                         "and {} along one.",
                         shape, scan.name, side, 2 * side);
    }
    const double share = porosity(scan.rock.pores());
    if (share == 0 || share == 1) {
        throw InputError("There is nothing to learn from {}: it is all {}", scan.name,
                         share == 0 ? "solid." : "pore.");
    }
    if (std::abs(scan.rock.voxel_m() / first.rock.voxel_m() - 1) > 1e-3) {
        throw InputError("A model has one voxel size, but {} has {:g} µm and {} has {:g} µm.",
                         first.name, first.rock.voxel_m() / units::micrometre, scan.name,
                         scan.rock.voxel_m() / units::micrometre);
    }
}

} // namespace

Index RockSampler::max_side() const {
    Index side = std::numeric_limits<Index>::max();
    for (const Region& region : regions_) {
        const Shape shape = region.box.shape();
        side = std::min({side, shape.z, shape.y, shape.x});
    }
    return side;
}

Crop RockSampler::place(Index side, Random& random) const {
    Index total = 0;
    for (const Region& region : regions_) {
        total += count(region.box.shape());
    }
    auto region = regions_.begin();
    for (Index voxel = random.below(total); voxel >= count(region->box.shape()); ++region) {
        voxel -= count(region->box.shape());
    }

    Crop crop{&region->rock.pores(), region->box};
    for (const Axis axis : all_axes) {
        crop.box.begin[axis] += random.below(region->box.shape()[axis] - side + 1);
        crop.box.end[axis] = crop.box.begin[axis] + side;
        crop.flipped[axis] = random.below(2) == 1;
    }
    crop.turned = random.below(2) == 1;
    return crop;
}

PoreMask RockSampler::crop(Index side, Random& random) const {
    const auto [pores, box, flipped, turned] = place(side, random);
    const std::uint8_t* start = &(*pores)[box.begin];
    Zyx<Index> step = strides(pores->shape());
    for (const Axis axis : all_axes) {
        if (flipped[axis]) {
            start += (side - 1) * step[axis];
            step[axis] = -step[axis];
        }
    }
    if (turned) {
        std::swap(step.y, step.x);
    }
    PoreMask cube(box.shape());
    std::uint8_t* next = cube.values().data();
    for_each_point(cube.shape(), [&next, start, step](Point at) {
        *next++ = start[at.z * step.z + at.y * step.y + at.x * step.x];
    });
    return cube;
}

void require_fit_scans(const std::vector<NamedRock>& scans, Index side) {
    if (scans.empty()) {
        throw InputError("Training needs a scan.");
    }
    for (const NamedRock& scan : scans) {
        require_fit(scan, scans.front(), side);
    }
}

TrainingSet make_training_set(const std::vector<NamedRock>& scans, Index side) {
    TrainingSet set;
    set.voxel_m = scans.front().rock.voxel_m();
    Fingerprint fingerprint;
    std::vector<const PoreMask*> masks;
    for (const NamedRock& scan : scans) {
        const PoreMask& pores = scan.rock.pores();
        const Shape shape = pores.shape();
        const Axis longest = std::ranges::max(all_axes, {}, [&](Axis axis) { return shape[axis]; });
        Box learned{{}, shape};
        Box held_out = learned;
        learned.end[longest] = held_out.begin[longest] = shape[longest] - side;
        set.learned.add(scan.rock, learned);
        set.held_out.add(scan.rock, held_out);
        masks.push_back(&pores);
        fingerprint.add(pores.values());
    }
    set.cells = cell_statistics(masks);
    set.fingerprint = fingerprint.hex();
    return set;
}

} // namespace arenite
