#include "ui/views/rock_overlays.h"
#include "base/limits.h"
#include "base/units.h"
#include "morphology/connectivity.h"
#include "morphology/local_thickness.h"
#include "morphology/parallel.h"

#include <QObject>

namespace arenite::ui {
namespace {

/// `level_at` is asked for the voxels of the mask, which are `step` apart in the rock.
template <typename LevelAt>
std::shared_ptr<const Levels> levels_in(const PoreMask& mask, Levels levels,
                                        const ViewedRock& viewed, const Job& job,
                                        const LevelAt& level_at) {
    const Shape shape = mask.shape();
    levels.fine = Array3<std::uint8_t>(shape, Levels::none);
    parallel_each(shape.z, job, [&](Index z) {
        for_each_point(Box{{z, 0, 0}, {z + 1, shape.y, shape.x}}, [&](Point at) {
            if (mask[at] != 0) {
                levels.fine[at] = level_at(at);
            }
        });
    });
    levels.coarsen(viewed.preview->step, job);
    return std::make_shared<const Levels>(std::move(levels));
}

Overlay isolated_pores(const ViewedRock& viewed, const Job& job) {
    const PoreMask& pores = viewed.rock.pores();
    require_memory(3.0 * static_cast<double>(pores.size()), "finding the isolated pores");
    PoreMask spanning(pores.shape());
    const PoreClusters clusters(pores, job);
    for (const Axis axis : all_axes) {
        job.check();
        std::ranges::transform(spanning.values(), clusters.spanning_pores(axis).values(),
                               spanning.values().begin(), std::bit_or());
    }
    return {.phase = Phase::pore,
            .levels = levels_in(pores, {}, viewed, job, [&](Point at) { return spanning[at]; }),
            .classes = {{QObject::tr("Isolated"), colours::gas, 0},
                        {QObject::tr("Connected"), colours::pore}}};
}

/// The diameter of the widest ball through each voxel, from every `step`-th of them.
Overlay local_size(const ViewedRock& viewed, Phase phase, Index step, const QString& title,
                   const Job& job) {
    const Rock& rock = viewed.rock;
    PoreMask mask((rock.shape() + Point{1, 1, 1} * (step - 1)) / step);
    const Shape shape = mask.shape();
    parallel_each(shape.z, job, [&](Index z) {
        for_each_point(Box{{z, 0, 0}, {z + 1, shape.y, shape.x}},
                       [&](Point at) { mask[at] = rock[at * step] == phase ? 1 : 0; });
    });
    const Array3<int> squares = local_thickness(mask, job.part(0, 0.9));
    const auto diameter = [&](int squared) {
        return (2 * std::sqrt(squared) - 1) * static_cast<double>(step) *
               to_micrometres(rock.voxel_m());
    };
    const int widest = std::max(std::ranges::max(squares.values()), 2);
    const Levels blank{{title, 0, diameter(widest)}, {}, step};

    std::vector<std::uint8_t> of_square(widest + 1);
    for (int squared = 1; squared <= widest; ++squared) {
        of_square[squared] = blank.level_of(diameter(squared));
    }
    if (step > 1) { // the thinnest level also stands where the coarser mask has missed the phase
        std::ranges::fill(mask.values(), 1);
    }
    // One vug must not take most of the colours.
    std::vector<int> sample;
    for (Index voxel = 0; voxel < squares.size(); voxel += squares.size() / 200'000 * 2 + 1) {
        if (squares[voxel] > 0) {
            sample.push_back(squares[voxel]);
        }
    }
    std::ranges::sort(sample);
    ColourScale usual = blank.scale;
    usual.highest = sample.empty() ? usual.highest : diameter(sample[sample.size() * 97 / 100]);
    return {phase,
            levels_in(mask, blank, viewed, job, [&](Point at) { return of_square[squares[at]]; }),
            usual};
}

} // namespace

ViewedRock viewed(const Rock& rock, const Job& job) {
    return {rock, std::make_shared<const Preview>(make_preview(rock.pores(), job)),
            count(rock.shape() / cell_voxels) > 0 ? cell_porosity(rock) : PorosityGrid()};
}

Overlay make_overlay(VoxelOverlay kind, const ViewedRock& viewed, const Job& job) {
    switch (kind) {
    case VoxelOverlay::isolated:
        return isolated_pores(viewed, job);
    case VoxelOverlay::pore_size:
        return local_size(viewed, Phase::pore, 1, QObject::tr("Pore diameter, µm"), job);
    case VoxelOverlay::grain_size:
        // Grains are many voxels wide, and the work goes with the volume of their balls.
        return local_size(viewed, Phase::solid, std::max<Index>(viewed.preview->step, 2),
                          QObject::tr("Grain diameter, µm"), job);
    default:
        return {.phase = Phase::microporous,
                .classes = {{QObject::tr("Microporous"), colours::of(Colour::purple)}},
                .shape = std::make_shared<const Preview>(
                    make_preview(viewed.rock.mask_of(Phase::microporous), job))};
    }
}

std::shared_ptr<const Levels> fluid_levels(const FluidMap& fluids, const ViewedRock& viewed,
                                           const Job& job) {
    return levels_in(viewed.rock.pores(), {}, viewed, job,
                     [&](Point at) { return fluids.stages()[at]; });
}

ViewedFlow viewed_flow(const VelocityField& velocity, const ViewedRock& viewed, const Job& job) {
    const Levels blank{{QObject::tr("Speed / Darcy velocity"), 1e-2, 1e4, colours::rising, true},
                       {}};
    const Rock& rock = viewed.rock;
    const auto levels = levels_in(rock.pores(), blank, viewed, job,
                                  [&](Point at) { return blank.level_of(velocity.speed(at)); });
    std::vector<Streamline> lines;
    for (const std::vector<Zyx<float>>& path : velocity.streamlines(250, job)) {
        Streamline& line = lines.emplace_back();
        // A line needs no more points than the view has pixels.
        const std::size_t skip = path.size() / 200 + 1;
        for (std::size_t place = (path.size() - 1) % skip; place < path.size(); place += skip) {
            const auto [z, y, x] = line.points.emplace_back(path[place]);
            line.levels.push_back(blank.level_of(velocity.speed(nearest_within(
                {static_cast<Index>(z), static_cast<Index>(y), static_cast<Index>(x)},
                rock.shape()))));
        }
    }
    // The mean speed in the pores is a little over the Darcy velocity by the porosity.
    ColourScale usual = blank.scale;
    usual.highest =
        std::pow(10, std::round(std::log10(20 / std::max(porosity(rock.pores()), 0.01))));
    usual.lowest = usual.highest / 1000;
    return {{Phase::pore, levels, usual},
            std::make_shared<const std::vector<Streamline>>(std::move(lines))};
}

} // namespace arenite::ui
