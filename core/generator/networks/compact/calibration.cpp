#include "generator/networks/compact/networks.h"

#include "base/lattice.h"
#include "generator/networks/selection.h"
#include "generator/networks/threshold.h"

#include <cmath>
#include <numeric>

namespace arenite {

namespace {

constexpr int halvings = 5;
/// The temperature is fitted at this sharpening. With none, the heat that gives enough surface
/// breaks up the grains; with much more, thin pores turn into specks.
double usual_sharpening(const Model& model) {
    // It also pushes the microporous rock beside a pore towards solid, which would seal the pore.
    return model.micro.porosity ? microporous_logits / 8 : 5;
}

struct Counts {
    double faces = 0;
    double euler = 0;
    /// The share of pairs of voxels that differ, at lags of a half, one and one and a half
    /// correlation lengths. It falls as S2 rises.
    std::array<double, 3> unlike{};

    Counts& add(const PoreMask& pores, double weight = 1) {
        for (Index z = 0; z < pores.shape().z; ++z) {
            euler += weight * static_cast<double>(euler_of_slice(pores, z));
            for (const Point step : {Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}}) {
                faces += weight * static_cast<double>(crossings_of_slice(pores, step, z));
            }
        }
        return *this;
    }

    /// Not along x, where a sample's cubes are joined.
    Counts& add_pairs(const PoreMask& pores, double correlation_length, double weight = 1) {
        for (double halves = 0; double& share : unlike) {
            const Index lag = std::clamp<Index>(std::llround(++halves * correlation_length / 2), 1,
                                                pores.shape().z / 2);
            for (const Point step : {Point{lag, 0, 0}, Point{0, lag, 0}}) {
                for (Index z = 0; z < pores.shape().z; ++z) {
                    share += weight * static_cast<double>(crossings_of_slice(pores, step, z)) /
                             static_cast<double>(2 * count(pores.shape() - step));
                }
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

/// The logit that this share of the voxels reaches.
float level_of(const Tensor& logits, double share) {
    const Index wanted = std::clamp<Index>(
        std::llround(share * static_cast<double>(logits.numel())), 1, logits.numel());
    return Selection(logits.view({1, -1}), std::array{wanted}).level(0);
}

PoreMask thresholded(const Tensor& logits, const PorosityGrid& grid) {
    MemorySink sink;
    sink.begin({extent_of(logits)});
    threshold_layers(grid, sink, [&](Index layer) {
        return logits.narrow(1, layer * cell_voxels, cell_voxels);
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

/// What generated rock is to match.
struct Target {
    Counts counts;
    PorosityGrid grid;
    /// The shares of pore and of microporous rock.
    double pores = 0;
    double microporous = 0;
    TokenLevels known = {};
};

/// Some cubes of the learned rock, side by side.
struct Sample {
    Rock rock;
    /// The counts that so much of the rock has on average, with these cubes' cells moved to the
    /// mean porosity.
    Target usual;
};

/// Takes the cubes whose porosity is nearest to the mean.
Sample typical_sample(const TrainingSet& set, Index side, Index cubes, const Job& job) {
    constexpr Index tried = 24;
    Random random(0);
    Sample sample;
    std::vector<std::pair<double, Crop>> found;
    double mean = 0;
    for (Index cube = 0; cube < tried; ++cube) {
        job.report(cube, tried);
        const Crop place = set.learned.place(side, random);
        const Rock rock(place.voxels(), set.voxel_m, set.micro);
        const PoreMask& pores = rock.pores();
        sample.usual.pores += porosity(pores) / tried;
        sample.usual.microporous += microporous_share(rock) / tried;
        sample.usual.counts.add(pores, static_cast<double>(cubes) / tried)
            .add_pairs(pores, set.correlation_length, 1.0 / tried);
        mean += found.emplace_back(total_porosity(rock), place).first / tried;
    }
    std::ranges::sort(found, {}, [&](const auto& cube) { return std::abs(cube.first - mean); });
    Array3<std::uint8_t> labels({side, side, cubes * side});
    for (Index cube = 0; cube < cubes; ++cube) {
        labels.paste(found[cube].second.voxels(), {0, 0, cube * side});
    }
    sample.rock = Rock(std::move(labels), set.voxel_m, set.micro);
    sample.usual.grid = cell_porosity(sample.rock);
    const double shift = mean - mean_porosity(sample.usual.grid);
    for (double& cell : sample.usual.grid.values()) {
        cell = std::clamp(cell + shift, 0.0, 1.0);
    }
    return sample;
}

/// Rock drawn at the model's temperatures.
class Trial {
public:
    Trial(CompactNetworks& networks, const Model& model, const Target& target, Job job,
          double grain_size = 1)
        : target_(target), job_(std::move(job)), most_sharpening_(2 * usual_sharpening(model)),
          finish_(model.finish) {
        Grid grid = target.grid;
        std::ranges::fill(grid.grain_size.values(), grain_size);
        const TokenGrid tokens = networks.draw(target.known, grid, sampling_of(model), job_);
        logits_ = networks.decode(tokens, {{}, tokens.shape()});
    }

    [[nodiscard]] double excess_surface() const {
        return Counts().add(rock()).faces - target_.counts.faces;
    }

    /// Along diagonals, as most of the directions are in which specific surface is measured.
    [[nodiscard]] double surface() const {
        const PoreMask pores = rock();
        Index crossings = 0;
        for (Index z = 0; z < pores.shape().z; ++z) {
            for (const Point step : {Point{1, 1, 0}, Point{0, 1, 1}, Point{1, 1, 1}}) {
                crossings += crossings_of_slice(pores, step, z);
            }
        }
        return static_cast<double>(crossings);
    }

    /// Above zero if the rock is too fine: the sum of the relative errors at the lags.
    [[nodiscard]] double excess_fineness(double correlation_length) const {
        const Counts own = Counts().add_pairs(rock(), correlation_length);
        return std::inner_product(own.unlike.begin(), own.unlike.end(),
                                  target_.counts.unlike.begin(), 0.0, std::plus(),
                                  [](double made, double real) { return made / real - 1; });
    }

    /// Sharpening adds loops with the surface, and nothing after it takes them away. So where there
    /// are too many, up to the share `spared` of the surface is given up for them.
    double fit_sharpening(double spared = 0) {
        constexpr double surface_per_loop = 0.2; // as relative errors
        return finish_.sharpening = bisect(most_sharpening_, [&](double value) {
                   finish_.sharpening = value;
                   const Counts own = Counts().add(rock());
                   const double loops = (target_.counts.euler - own.euler) /
                                        std::max(std::abs(target_.counts.euler), 1.0);
                   return own.faces >= target_.counts.faces *
                                           (1 - std::clamp(surface_per_loop * loops, 0.0, spared));
               });
    }

    /// Each value hardly affects what those before it were fitted to.
    Finish fit_finish() {
        fit_sharpening(0.02);
        for (int round = 0; round < 3; ++round) {
            even_out_walls(rock(), finish_);
        }
        // More would lift the far logits, and their lattice pattern, among the trusted ones.
        finish_.offset =
            std::clamp(-level_of(apply_finish(logits_, finish_), target_.pores), -1.0F, 1.0F);
        finish_.speck_height = bisect(3, [&](double value) {
            finish_.speck_height = value;
            return Counts().add(rock()).euler <= target_.counts.euler;
        });
        return finish_;
    }

    [[nodiscard]] double solid_logit() const {
        return std::min(
            level_of(apply_finish(logits_, finish_), target_.pores + target_.microporous),
            -microporous_logits / 4);
    }

private:
    /// The resolved pores. Beside microporous rock, the grid does not say how many a cell has.
    [[nodiscard]] PoreMask rock() const {
        job_.check();
        const Tensor finished = apply_finish(logits_, finish_);
        if (target_.microporous == 0) {
            return thresholded(finished, target_.grid);
        }
        return to_array<std::uint8_t>(finished > level_of(finished, target_.pores));
    }

    const Target& target_;
    Job job_;
    double most_sharpening_;
    Tensor logits_;
    Finish finish_;
};

} // namespace

void CompactNetworks::calibrate(Model& model, const TrainingSet& set, Index max_cells,
                                const Job& job) {
    // The transformers lose nothing in bfloat16, in which they take half of the file.
    for (const Transformer& each : transformers_) {
        for (const Tensor& weight : each->parameters()) {
            weight.detach().copy_(weight.to(torch::kBFloat16));
        }
    }
    model.weights = weights();

    // After a long run, a thin scan is mirrored to a size that gives a sure fit.
    const Index side =
        std::clamp<Index>(set.learned.max_side() / cell_voxels, max_cells - 1, max_cells) *
        cell_voxels;
    // Coarse rock has few grains to a cube.
    const Sample sample = typical_sample(set, side, max_cells > 2 ? 2 : 1, job.part(0, 0.05));
    model.finish = {.sharpening = usual_sharpening(model)};

    // A low temperature favours the commonest tokens, all pore and all solid, so the rock coarsens.
    const auto fit = [&](double& temperature, const Target& target, const Job& part) {
        constexpr double cool = 0.75;
        constexpr double warm = 1;
        const auto excess_at = [&](double tried, const Job& half) {
            temperature = tried;
            const Trial trial(*this, model, target, half);
            return &temperature == &model.temperature
                       ? trial.excess_surface()
                       : trial.excess_fineness(set.correlation_length);
        };
        const double at_cool = excess_at(cool, part.part(0, 0.5));
        const double at_warm = excess_at(warm, part.part(0.5, 1));
        // Where heat adds no surface, a rock with too much of it is best left cool.
        const double share = at_warm > at_cool ? at_cool / (at_cool - at_warm)
                             : at_cool > 0     ? 0
                                               : 1;
        temperature = std::lerp(cool, warm, std::clamp(share, -0.6, 1.0));
    };
    if (sizes_.levels == 1) {
        fit(model.temperature, sample.usual, job.part(0.05, 0.7));
    } else {
        // The finest level is fitted within the real layout, so that neither level makes up for
        // the other's faults.
        Target laid_out{Counts().add(sample.rock.pores()), cell_porosity(sample.rock),
                        porosity(sample.rock.pores()), microporous_share(sample.rock),
                        tokenise(sample.rock.labels(), job.part(0.05, 0.1))};
        std::ranges::fill(laid_out.known.front().values(), unknown_token);
        fit(model.temperature, laid_out, job.part(0.1, 0.3));
        model.finish.sharpening =
            Trial(*this, model, laid_out, job.part(0.3, 0.45)).fit_sharpening();
        fit(model.layout_temperature, sample.usual, job.part(0.45, 0.7));
    }
    Trial last(*this, model, sample.usual, job.part(0.7, 0.85));
    model.finish = last.fit_finish();
    model.solid_logit = model.micro.porosity ? last.solid_logit() : 0;

    // Surface goes with the inverse of grain size. A small cube is too noisy to tell.
    if (sizes_.cell_properties && max_cells > 2) {
        const double usual = last.surface();
        const auto power_for = [&](double size, const Job& part) {
            const double reached = usual / Trial(*this, model, sample.usual, part, size).surface();
            return 1 / std::fmin(std::fmax(std::log(reached) / std::log(size), 1 / 1.6), 1);
        };
        model.grain_size_powers = {power_for(0.7, job.part(0.85, 0.92)),
                                   power_for(1.8, job.part(0.92, 1))};
    }
}

} // namespace arenite
