#include "generator/training_set.h"

#include "base/errors.h"
#include "base/fingerprint.h"
#include "base/units.h"

#include <cmath>

namespace arenite {

namespace {

void require_fit(const NamedRock& scan, const NamedRock& first) {
    const Shape shape = scan.rock.pores->shape();
    if (std::min({shape.z, shape.y, shape.x}) < cell_voxels ||
        std::max({shape.z, shape.y, shape.x}) < 2 * cell_voxels) {
        throw InputError("At ", shape, " voxels, ", scan.name,
                         " is too small to train on. It needs ", cell_voxels,
                         " along every axis and ", 2 * cell_voxels, " along one.");
    }
    const double share = porosity(*scan.rock.pores);
    if (share == 0 || share == 1) {
        throw InputError("There is nothing to learn from ", scan.name, ": it is all ",
                         share == 0 ? "solid." : "pore.");
    }
    if (std::abs(scan.rock.voxel_m / first.rock.voxel_m - 1) > 1e-3) {
        throw InputError("A model has one voxel size, but ", first.name, " has ",
                         first.rock.voxel_m / units::micrometre, " µm and ", scan.name, " has ",
                         scan.rock.voxel_m / units::micrometre, " µm.");
    }
}

/// Training sees cells at every offset, so cells that overlap by half describe it best.
void add_cell_porosities(const PoreMask& pores, std::vector<double>& values) {
    constexpr Shape cell{cell_voxels, cell_voxels, cell_voxels};
    constexpr Index stride = cell_voxels / 2;
    for_each_point((pores.shape() - cell) / stride + Point{1, 1, 1}, [&](Point at) {
        values.push_back(
            static_cast<double>(count_pores(pores, {at * stride, at * stride + cell})) /
            static_cast<double>(count(cell)));
    });
}

CellStatistics statistics_of(const std::vector<double>& values) {
    const auto size = static_cast<double>(values.size());
    CellStatistics cells{.lowest = std::ranges::min(values), .highest = std::ranges::max(values)};
    for (const double value : values) {
        cells.mean += value / size;
    }
    double variance = 0;
    for (const double value : values) {
        variance += (value - cells.mean) * (value - cells.mean) / size;
    }
    cells.deviation = std::sqrt(variance);
    return cells;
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

PoreMask RockSampler::crop(Index side, Random& random) const {
    Index total = 0;
    for (const Region& region : regions_) {
        total += count(region.box.shape());
    }
    auto region = regions_.begin();
    for (Index voxel = random.below(total); voxel >= count(region->box.shape()); ++region) {
        voxel -= count(region->box.shape());
    }

    const PoreMask& pores = *region->rock.pores;
    Point start = region->box.begin;
    Zyx<Index> step = strides(pores.shape());
    for (const Axis axis : all_axes) {
        start[axis] += random.below(region->box.shape()[axis] - side + 1);
        if (random.below(2) == 1) {
            start[axis] += side - 1;
            step[axis] = -step[axis];
        }
    }
    if (random.below(2) == 1) {
        std::swap(step.y, step.x);
    }
    PoreMask cube({side, side, side});
    const std::uint8_t* origin = &pores[start];
    std::uint8_t* next = cube.values().data();
    for_each_point(cube.shape(), [&next, origin, step](Point at) {
        *next++ = origin[at.z * step.z + at.y * step.y + at.x * step.x];
    });
    return cube;
}

void require_fit_scans(const std::vector<NamedRock>& scans) {
    if (scans.empty()) {
        throw InputError("Training needs a scan.");
    }
    for (const NamedRock& scan : scans) {
        require_fit(scan, scans.front());
    }
}

TrainingSet make_training_set(const std::vector<NamedRock>& scans) {
    TrainingSet set;
    set.voxel_m = scans.front().rock.voxel_m;
    Fingerprint fingerprint;
    std::vector<double> porosities;
    for (const NamedRock& scan : scans) {
        const PoreMask& pores = *scan.rock.pores;
        const Shape shape = pores.shape();
        const Axis longest = std::ranges::max(all_axes, {}, [&](Axis axis) { return shape[axis]; });
        Box learned{{}, shape};
        Box held_out = learned;
        learned.end[longest] = held_out.begin[longest] = shape[longest] - cell_voxels;
        set.learned.add(scan.rock, learned);
        set.held_out.add(scan.rock, held_out);
        add_cell_porosities(pores, porosities);
        fingerprint.add(pores.values());
    }
    set.cells = statistics_of(porosities);
    set.fingerprint = fingerprint.hex();
    return set;
}

} // namespace arenite
