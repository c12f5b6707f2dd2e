#include "generator/networks/compact/layout.h"
#include "generator/networks/compact/networks.h"
#include "generator/networks/precision.h"

#include <cmath>
#include <numbers>

namespace arenite {

namespace {

/// A crop of rock, as a level's transformer meets it.
struct Example {
    TokenGrid tokens;
    TokenGrid parents;
    Grid grid;
};

/// Hides tokens as sampling does before `pass`, and returns the offsets of those that come next.
/// A `pass` of `sampling_passes` hides a random share instead, which teaches any other order.
std::vector<Index> hide_for_pass(Level level, TokenGrid& tokens, int pass, Random& random) {
    const Point phase{random.below(4), random.below(4), random.below(4)};
    const double share = 0.05 + 0.9 * random.uniform();
    std::vector<std::pair<double, Index>> hidden;
    for_each_point(tokens.shape(), [&](Point at) {
        const int turn = level.pass_of(at + phase);
        const double draw = random.uniform();
        if (pass < sampling_passes ? turn >= pass : draw < share) {
            tokens[at] = unknown_token;
            hidden.emplace_back(pass < sampling_passes ? turn + draw : draw,
                                offset_of(at, tokens.shape()));
        }
    });
    std::ranges::sort(hidden);
    std::vector<Index> next(std::min(std::ssize(hidden), tokens.size() * 3 / 8));
    std::ranges::transform(std::span(hidden).first(next.size()), next.begin(),
                           [](const auto& entry) { return entry.second; });
    return next;
}

/// The same below parents. Now and then the tokens past a plane stay known, as those around a
/// region that is generated again do.
std::vector<Index> hide_children(Level level, TokenGrid& tokens, int pass, Random& random) {
    Box drawn{{}, tokens.shape()};
    if (random.below(6) == 0) {
        const Axis axis = all_axes.at(random.below(3));
        const Index kept = 1 + random.below(tokens.shape()[axis] / 3);
        random.below(2) == 0 ? drawn.begin[axis] += kept : drawn.end[axis] -= kept;
    }
    std::vector<Index> next;
    for_each_point(drawn, [&](Point at) {
        if (const int turn = level.pass_of(at); turn >= pass) {
            tokens[at] = unknown_token;
            if (turn == pass) {
                next.push_back(offset_of(at / 2, tokens.shape() / 2));
            }
        }
    });
    return next;
}

/// The pass that the n-th window practises. The sequence spreads evenly, which steadies the
/// gradient, and gives the sparse passes little time, as they draw few tokens.
int pass_to_practise(Level level, Index window) {
    const double turn = std::fmod(static_cast<double>(window) * std::numbers::phi, 1.0);
    if (turn < 0.2) {
        return level.first_pass() +
               static_cast<int>(turn / 0.2 * (sparse_passes - level.first_pass()));
    }
    return turn < 0.85 ? 8 + static_cast<int>((turn - 0.2) / 0.65 * 7) : sampling_passes;
}

class TransformerObjective final : public Objective {
public:
    TransformerObjective(CompactNetworks& networks, Level level, const TrainingSet& set,
                         const TrainingRecord& run)
        : networks_(networks), level_(level), set_(set), run_(run),
          side_(std::max(2 * block_tokens * level.stride() * level.voxels(), 2 * cell_voxels)),
          cutter_(networks.device()),
          batch_(networks.device(), cpu_windows(), 16 * cpu_windows(), 8 * training_bytes_per_cell),
          code_porosity_(networks.codebook(level)->porosities()) {
        Random random(0, {held_out_crops});
        std::ranges::generate_n(std::back_inserter(held_out_), 2 * cpu_windows() + 2, [&] {
            return example(set.held_out.place(side_, random, sample_spacing(level_)));
        });
    }

    Optimiser make_optimiser() override {
        return {*networks_.transformer(level_), Optimiser::Method::muon};
    }

    [[nodiscard]] double learning_rate(Index step, double done) const override {
        return scheduled_rate(5e-3, run_, step, done);
    }

    double back_propagate(Index step, double /*done*/, const Job& /*job*/) override {
        return batch_.run([&](Index windows) {
            networks_.zero_grad();
            // Below parents a crop costs more than a pass, so it serves in each of the eight,
            // among other crops.
            const Index uses = level_.has_parents ? 8 : 1;
            const Index first = step * windows;
            std::vector<Lesson> lessons;
            for (Index window = first; window < first + windows; ++window) {
                const Index crop = window / uses + window % uses;
                lessons.push_back({&learned(crop), pass_of(window % uses + crop * 3, window)});
            }
            Random random(run_.seed, {transformer_crops, level_.number, step});
            const double loss = backward(token_loss(lessons, random));
            std::erase_if(learned_, [&](const auto& kept) { return kept.first < first / uses; });
            return loss;
        });
    }

    double held_out_loss() override {
        const torch::NoGradGuard no_grad;
        Random random(0, {held_out_crops});
        std::vector<Lesson> lessons;
        lessons.reserve(4 * cpu_windows());
        for (Index window = 0; window < 4 * cpu_windows(); ++window) {
            lessons.push_back({&held_out_[window % held_out_.size()], pass_of(window, window)});
        }
        return token_loss(lessons, random).item<double>();
    }

    void use_cpu_batch() override { batch_ = Batch(cpu_windows()); }

private:
    struct Lesson {
        const Example* example;
        int pass;
    };

    [[nodiscard]] Index cpu_windows() const { return networks_.sizes().levels > 1 ? 4 : 1; }

    [[nodiscard]] int pass_of(Index turn, Index window) const {
        return level_.has_parents ? level_.first_pass() + static_cast<int>(turn % 8)
                                  : pass_to_practise(level_, window);
    }

    Example example(const Crop& place) {
        const Index spacing = sample_spacing(level_);
        const Tensor pores = cutter_.cut(place);
        const auto tokens_of = [&](Index number) {
            return to_array<std::int16_t>(
                networks_.tokens_of(networks_.level(number), pores, spacing));
        };
        Example made{tokens_of(level_.number),
                     level_.has_parents ? tokens_of(level_.number + 1) : TokenGrid(),
                     to_array<double>(
                         cube_porosity(pores, cell_voxels / spacing, networks_.micro_porosity))};
        std::ranges::fill(made.grid.grain_size.values(), place.grain_size);
        std::ranges::fill(made.grid.rock_type.values(), place.rock_type);
        return made;
    }

    const Example& learned(Index crop) {
        if (!learned_.contains(crop)) {
            Random random(run_.seed, {transformer_crops, level_.number, crop, 0});
            learned_[crop] =
                example(set_.learned.varied_place(side_, random, sample_spacing(level_)));
        }
        return learned_.at(crop);
    }

    Tensor token_loss(const std::vector<Lesson>& lessons, Random& random) {
        std::vector<WindowBatch> windows;
        std::vector<Index> targets;
        std::vector<Index> truth;
        for (const auto& [example, pass] : lessons) {
            TokenGrid known = example->tokens;
            const Shape places = known.shape() / level_.stride();
            const Point phase = level_.phase_of(pass);
            for (const Index place : level_.has_parents
                                         ? hide_children(level_, known, pass, random)
                                         : hide_for_pass(level_, known, pass, random)) {
                targets.push_back(std::ssize(windows) * count(places) + place);
                truth.push_back(example->tokens[point_at(place, places) * level_.stride() + phase]);
            }
            const PassInput input{
                level_,           known,
                example->parents, cell_conditions(level_, known, example->grid, code_porosity_),
                set_.cells.mean,  phase};
            windows.push_back(input.window({{}, known.shape()}));
        }
        const MixedPrecision precision(networks_.device());
        const Tensor features = networks_.features(level_, joined(windows), at::tensor(targets));
        return torch::cross_entropy_loss(networks_.head(level_)(features),
                                         at::tensor(truth).to(networks_.device()));
    }

    CompactNetworks& networks_;
    Level level_;
    const TrainingSet& set_;
    const TrainingRecord& run_;
    /// Of a crop, in voxels.
    Index side_;
    CropCutter cutter_;
    Batch batch_;
    std::vector<float> code_porosity_;
    std::vector<Example> held_out_;
    /// By their number, from which each can be made again.
    std::map<Index, Example> learned_;
};

} // namespace

std::unique_ptr<Objective> CompactNetworks::level_objective(Level level, const TrainingSet& set,
                                                            const TrainingRecord& run) {
    return std::make_unique<TransformerObjective>(*this, level, set, run);
}

} // namespace arenite
