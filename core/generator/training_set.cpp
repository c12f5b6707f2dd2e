#include "generator/training_set.h"

#include "base/errors.h"
#include "base/fingerprint.h"
#include "base/lattice.h"
#include "base/units.h"

#include <cmath>
#include <numbers>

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
                         share == 1                   ? "pore."
                         : scan.rock.has_two_phases() ? "solid."
                                                      : "solid or microporous.");
    }
    if (std::abs(scan.rock.voxel_m() / first.rock.voxel_m() - 1) > 1e-3) {
        throw InputError("A model has one voxel size, but {} has {:g} µm and {} has {:g} µm.",
                         first.name, first.rock.voxel_m() / units::micrometre, scan.name,
                         scan.rock.voxel_m() / units::micrometre);
    }
}

double correlation_length(const PoreMask& pores) {
    const double phi = porosity(pores);
    if (phi == 1) { // pore and microporous rock may leave no solid
        return 0;
    }
    const Shape shape = pores.shape();
    double before = 1;
    for (Index lag = 1; lag < cell_voxels; ++lag) {
        double crossings = 0;
        double pairs = 0;
        for (const Point step : {Point{lag, 0, 0}, Point{0, lag, 0}, Point{0, 0, lag}}) {
            const Shape starts = shape - step;
            // An odd step does not keep to the same slices of a periodic volume.
            for (Index z = 0; z < starts.z; z += shape.z / 64 * 2 + 1) {
                crossings += static_cast<double>(crossings_of_slice(pores, step, z));
                pairs += static_cast<double>(starts.y * starts.x);
            }
        }
        const double now = 1 - crossings / pairs / (2 * phi * (1 - phi));
        if (now < 1 / std::numbers::e) {
            return static_cast<double>(lag) - (1 / std::numbers::e - now) / (before - now);
        }
        before = now;
    }
    return cell_voxels;
}

} // namespace

Index RockSampler::max_side() const {
    Index side = std::numeric_limits<Index>::max();
    for (const Region& region : regions) {
        const Shape shape = region.box.shape();
        side = std::min({side, shape.z, shape.y, shape.x});
    }
    return side;
}

Crop RockSampler::place(Index side, Random& random, Index spacing, double grain_size) const {
    Index total = 0;
    for (const Region& region : regions) {
        total += count(region.box.shape());
    }
    auto region = regions.begin();
    for (Index voxel = random.below(total); voxel >= count(region->box.shape()); ++region) {
        voxel -= count(region->box.shape());
    }

    Crop crop{.pores = &region->rock.labels(), .grain_size = grain_size};
    if (const Index number = 1 + (region - regions.begin());
        regions.size() > 1 && number <= max_rock_types) {
        crop.rock_type = static_cast<double>(number);
    }
    // The nearest voxel, unlike a blend of several, keeps the porosity and the thinnest pores.
    const double step = static_cast<double>(spacing) / grain_size;
    const auto reach = static_cast<Index>(std::ceil(static_cast<double>(side) / grain_size));
    for (const Axis axis : all_axes) {
        const Index room = region->box.shape()[axis];
        const Index start = 2 * room * (reach / room + 1) + std::min<Index>(room - reach, 0) +
                            random.below(std::abs(room - reach) + 1);
        std::vector<Index>& places = crop.places[axis];
        for (Index sample = 0; sample < side / spacing; ++sample) {
            const Index at =
                (start + static_cast<Index>((static_cast<double>(sample) + 0.5) * step)) %
                (2 * room);
            places.push_back(region->box.begin[axis] + std::min(at, 2 * room - 1 - at));
        }
        if (random.below(2) == 1) {
            std::ranges::reverse(places);
        }
    }
    crop.turned = random.below(2) == 1;
    return crop;
}

Crop RockSampler::varied_place(Index side, Random& random, Index spacing) const {
    if (!varies_properties) {
        return place(side, random, spacing);
    }
    // Most grids ask for the rock as it was scanned, and few for the ends of the range.
    const double first = random.uniform();
    const double second = random.uniform();
    const double power = random.below(3) == 0 ? 0 : 1.2 * (first - second);
    Crop crop = place(side, random, spacing, std::pow(grain_size_property.highest, power));
    crop.rock_type = random.below(5) == 0 ? 0 : crop.rock_type;
    return crop;
}

PoreMask Crop::voxels() const {
    const Index side = std::ssize(places.z);
    const Zyx<Index> step = strides(pores->shape());
    std::vector<Index> columns = turned ? places.y : places.x;
    for (Index& column : columns) {
        column *= turned ? step.y : step.x;
    }
    PoreMask cube({side, side, side});
    for_each_point(Shape{side, side, 1}, [&](Point at) {
        const std::uint8_t* row = &(*pores)[Point{places.z[at.z], turned ? 0 : places.y[at.y],
                                                  turned ? places.x[at.y] : 0}];
        std::ranges::transform(columns, &cube[at], [row](Index column) { return row[column]; });
    });
    return cube;
}

Box held_out_part(Shape scan, Index side) {
    const Axis longest = std::ranges::max(all_axes, {}, [&](Axis axis) { return scan[axis]; });
    Box slab{{}, scan};
    slab.begin[longest] =
        scan[longest] - (scan[longest] >= 6 * cell_voxels ? std::max(side, 2 * cell_voxels) : side);
    return slab;
}

void require_fit_scans(const std::vector<NamedRock>& scans, Index side) {
    if (scans.empty()) {
        throw InputError("Training needs a scan.");
    }
    Microporosity micro;
    for (const NamedRock& scan : scans) {
        require_fit(scan, scans.front(), side);
        require_total_porosity(scan.rock);
        if (!scan.rock.has_two_phases()) {
            micro = micro.or_else(scan.rock.micro());
            if (std::abs(micro.porosity.value_or(0) - scan.rock.micro().porosity.value_or(0)) >
                1e-6) {
                throw InputError("A model has one microporous phase, but that of {} has another "
                                 "porosity. Give all scans the same {}.",
                                 scan.name, Key{"micro_porosity"});
            }
        }
    }
}

TrainingSet make_training_set(const std::vector<NamedRock>& scans, Index side) {
    TrainingSet set;
    set.voxel_m = scans.front().rock.voxel_m();
    Fingerprint fingerprint;
    std::vector<Rock> rocks;
    for (const NamedRock& scan : scans) {
        const PoreMask& pores = scan.rock.pores();
        const Box held_out = held_out_part(pores.shape(), side);
        Box learned{{}, pores.shape()};
        for (const Axis axis : all_axes) {
            learned.end[axis] = held_out.begin[axis] > 0 ? held_out.begin[axis] : learned.end[axis];
        }
        set.learned.regions.push_back({scan.rock, learned});
        set.held_out.regions.push_back({scan.rock, held_out});
        set.correlation_length = std::max(set.correlation_length, correlation_length(pores));
        if (!scan.rock.has_two_phases()) {
            set.micro = set.micro.or_else(scan.rock.micro());
            set.correlation_length =
                std::max(set.correlation_length, correlation_length(scan.rock.open_voxels()));
        }
        rocks.push_back(scan.rock);
        fingerprint.add(scan.rock.labels().values());
    }
    set.cells = cell_statistics(rocks);
    set.fingerprint = fingerprint.hex();
    return set;
}

} // namespace arenite
