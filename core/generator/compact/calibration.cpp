#include "generator/compact/networks.h"

#include "base/lattice.h"
#include "generator/threshold.h"

#include <cmath>
#include <numeric>

namespace arenite {

namespace {

constexpr int halvings = 5;
/// The temperature is fitted at this sharpening. With none, the heat that gives enough surface
/// breaks up the grains; with much more, thin pores turn into specks.
constexpr double usual_sharpening = 5;

struct Counts {
    double faces = 0;
    double euler = 0;

    Counts& add(const PoreMask& pores, double weight = 1) {
        for (Index z = 0; z < pores.shape().z; ++z) {
            euler += weight * static_cast<double>(euler_of_slice(pores, z));
            for (const Point step : {Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}}) {
                faces += weight * static_cast<double>(crossings_of_slice(pores, step, z));
            }
        }
        return *this;
    }
};

/// The point from 0 to `high` at which `is_enough` turns true.
template <typename Test>
double bisect(double high, const Test& is_enough) {
    double low = 0;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (low + high) / 2;
        (is_enough(middle) ? high : low) = middle;
    }
    return (low + high) / 2;
}

PoreMask thresholded(const Array3<float>& logits, const PorosityGrid& grid) {
    const Shape shape = logits.shape();
    MemorySink sink;
    sink.begin({shape});
    threshold_layers(grid, sink, [&](Index layer) {
        return logits.crop(
            {{layer * cell_voxels, 0, 0}, {(layer + 1) * cell_voxels, shape.y, shape.x}});
    });
    return sink.take();
}

/// Widens the step between two samples where walls are too rare, and narrows it where they crowd.
void even_out_walls(const PoreMask& pores, Finish& finish) {
    std::array<double, token_voxels> walls{};
    for (const Axis axis : all_axes) {
        const std::vector<Index> on_plane = walls_on_planes(pores, axis);
        for (Index plane = token_voxels; plane < std::ssize(on_plane); ++plane) {
            walls[plane % token_voxels] += static_cast<double>(on_plane[plane]);
        }
    }
    const double mean = std::reduce(walls.begin(), walls.end()) / token_voxels;
    std::array<double, token_voxels> changes{};
    for (std::size_t place = 1; place < changes.size() && mean > 0; ++place) {
        changes[place] = changes[place - 1] + 1 - walls[place] / mean;
    }
    constexpr double gain = 0.6; // sharpening amplifies a shift
    const double drift = std::reduce(changes.begin(), changes.end()) / token_voxels;
    for (std::size_t place = 0; place < changes.size(); ++place) {
        finish.shifts[place] =
            std::clamp(finish.shifts[place] + gain * (changes[place] - drift), -0.5, 0.5);
    }
}

/// What the generated cube is to match.
struct Target {
    Counts counts;
    /// That of one real cube, moved to the mean porosity of all.
    PorosityGrid grid;
};

Target measure_target(const RockSampler& rock, Index side, const Job& job) {
    constexpr int cubes = 16;
    Random random(0);
    Target target;
    double mean = 0;
    for (int cube = 0; cube < cubes; ++cube) {
        job.report(cube, cubes);
        const PoreMask pores = rock.crop(side, random);
        target.counts.add(pores, 1.0 / cubes);
        target.grid = cell_porosity(pores);
        mean += mean_porosity(target.grid) / cubes;
    }
    const double shift = mean - mean_porosity(target.grid);
    for (double& cell : target.grid.values()) {
        cell = std::clamp(cell + shift, 0.0, 1.0);
    }
    return target;
}

/// A cube drawn at one temperature.
class Trial {
public:
    Trial(CompactNetworks& networks, const Model& model, const Target& target, double temperature,
          Job job)
        : target_(target), job_(std::move(job)) {
        const TokenGrid tokens =
            networks.sample(target.grid, {0, temperature, model.cells.mean}, job_);
        logits_ = networks.decode(tokens, {{}, tokens.shape()});
    }

    [[nodiscard]] double excess_surface() const {
        return Counts().add(rock()).faces - target_.counts.faces;
    }

    /// Each value hardly affects what those before it were fitted to.
    Finish fit_finish() {
        finish_.sharpening = bisect(2 * usual_sharpening, [&](double value) {
            finish_.sharpening = value;
            return excess_surface() >= 0;
        });
        for (int round = 0; round < 3; ++round) {
            even_out_walls(rock(), finish_);
        }
        const Index pores =
            std::llround(mean_porosity(target_.grid) * static_cast<double>(logits_.size()));
        // More would lift the far logits, and their lattice pattern, among the trusted ones.
        finish_.offset = std::clamp(
            -nth_highest(apply_finish(logits_, finish_), std::max<Index>(pores, 1)), -1.0F, 1.0F);
        finish_.speck_height = bisect(3, [&](double value) {
            finish_.speck_height = value;
            return Counts().add(rock()).euler <= target_.counts.euler;
        });
        return finish_;
    }

private:
    [[nodiscard]] PoreMask rock() const {
        job_.check();
        return thresholded(apply_finish(logits_, finish_), target_.grid);
    }

    const Target& target_;
    Job job_;
    Array3<float> logits_;
    Finish finish_{.sharpening = usual_sharpening};
};

} // namespace

void CompactNetworks::calibrate(Model& model, const TrainingSet& set, Index max_cells,
                                const Job& job) {
    const Index side = std::min(max_cells, set.learned.max_side() / cell_voxels) * cell_voxels;
    const Target target = measure_target(set.learned, side, job.part(0, 0.1));

    // A low temperature favours the commonest tokens, all pore and all solid, so the rock coarsens.
    constexpr double cool = 0.7;
    constexpr double warm = 0.95;
    const double at_cool = Trial(*this, model, target, cool, job.part(0.1, 0.4)).excess_surface();
    const double at_warm = Trial(*this, model, target, warm, job.part(0.4, 0.7)).excess_surface();
    // Where heat adds no surface, a rock with too much of it is best left cool.
    const double share = at_warm > at_cool ? at_cool / (at_cool - at_warm) : at_cool > 0 ? 0 : 1;
    model.temperature = std::lerp(cool, warm, std::clamp(share, -0.4, 1.2));
    model.finish = Trial(*this, model, target, model.temperature, job.part(0.7, 1)).fit_finish();
}

} // namespace arenite
