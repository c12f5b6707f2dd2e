#include "generator/compact/networks.h"
#include "generator/precision.h"

#include <cmath>
#include <numbers>

namespace arenite {

namespace {

/// An upper estimate of a training step's activations.
constexpr double bytes_per_cell = 50e6;

/// A short warm-up, a plateau, then a straight line down over the last 60%.
double scheduled_rate(double peak, const TrainingRecord& run, Index step, double done) {
    // Trained weights need only a nudge, and a full rate would undo what they hold.
    const double gentleness = run.started_from.empty() ? 1 : 0.3;
    return gentleness * peak * std::min(static_cast<double>(step) / 20, 1.0) *
           std::clamp((1 - done) / 0.6, 0.01, 1.0);
}

class TokenizerObjective final : public Objective {
public:
    TokenizerObjective(CompactNetworks& networks, const TrainingSet& set, const TrainingRecord& run)
        : networks_(networks), set_(set), run_(run), cutter_(networks.device()),
          batch_(networks.device(), cpu_crops, 32, bytes_per_cell),
          new_codebook_(run.started_from.empty()) {}

    Optimiser make_optimiser() override {
        return {*networks_.tokenizer(), Optimiser::Method::muon};
    }

    [[nodiscard]] double learning_rate(Index step, double done) const override {
        return scheduled_rate(4e-3, run_, step, done);
    }

    double back_propagate(Index step, double done, const Job& /*job*/) override {
        return batch_.run([&](Index crops) {
            networks_.zero_grad();
            return backward(training_loss(step, done, crops));
        });
    }

    double held_out_loss() override {
        const torch::NoGradGuard no_grad;
        Random random(0, {held_out_crops});
        const Tensor pores = cutter_.draw(set_.held_out, 16, cell_voxels, random);
        Codebook& codebook = networks_.tokenizer()->codebook();
        return voxel_loss(codebook->look_up(codebook->nearest(encode(pores))), pores)
            .item<double>();
    }

    void use_cpu_batch() override { batch_ = Batch(cpu_crops); }

private:
    static constexpr Index cpu_crops = 2;

    Tensor training_loss(Index step, double done, Index crops) {
        // Noise stands in for quantisation until the latents are worth a codebook, and the
        // codebook has some time to fill before the decoder depends on it.
        constexpr double codebook_starts = 0.04;
        constexpr double quantising_starts = 0.12;
        constexpr double noise = 0.25;
        constexpr double commitment = 0.02;
        Random random(run_.seed, {tokenizer_crops, step});
        const Tensor pores = cutter_.draw(set_.learned, crops, cell_voxels, random);
        const Tensor latents = encode(pores);
        Codebook& codebook = networks_.tokenizer()->codebook();
        const Tensor tokens = codebook->nearest(latents);
        const Tensor codes = codebook->look_up(tokens);
        if (!new_codebook_ || done >= codebook_starts) {
            codebook->follow(latents, tokens, cube_porosity(pores, token_voxels));
        }
        if (new_codebook_ && done < quantising_starts) {
            torch::manual_seed(random.next());
            return voxel_loss(latents + noise * torch::randn_like(latents), pores);
        }
        // The gradient passes straight through the quantisation (van den Oord et al. 2017).
        return voxel_loss(latents + (codes - latents).detach(), pores) +
               commitment * torch::mse_loss(latents, codes);
    }

    Tensor encode(const Tensor& pores) {
        const MixedPrecision precision(networks_.device());
        return networks_.tokenizer()->encode(pores);
    }

    Tensor voxel_loss(const Tensor& latents, const Tensor& pores) {
        const MixedPrecision precision(networks_.device());
        return torch::binary_cross_entropy_with_logits(
            networks_.tokenizer()->decode(latents, {{}, extent_of(latents)}),
            pores.to(torch::kFloat));
    }

    CompactNetworks& networks_;
    const TrainingSet& set_;
    const TrainingRecord& run_;
    CropCutter cutter_;
    Batch batch_;
    bool new_codebook_;
};

/// Hides tokens as sampling does before `pass`, and returns the offsets of those that come next.
/// A `pass` of `sampling_passes` hides a random share instead, which teaches any other order.
std::vector<Index> hide_tokens(TokenGrid& tokens, int pass, Random& random) {
    const Point phase{random.below(4), random.below(4), random.below(4)};
    const double share = 0.05 + 0.9 * random.uniform();
    std::vector<std::pair<double, Index>> hidden;
    for_each_point(tokens.shape(), [&](Point at) {
        const int turn = pass_of(at + phase);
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

/// The pass that the n-th crop practises. The sequence spreads evenly, which steadies the
/// gradient, and gives the eight sparse passes less than their turn, as they draw few tokens.
int pass_to_practise(Index crop) {
    const double turn = std::fmod(static_cast<double>(crop) * std::numbers::phi, 1.0);
    if (turn < 0.2) {
        return static_cast<int>(turn / 0.2 * 8);
    }
    return turn < 0.85 ? 8 + static_cast<int>((turn - 0.2) / 0.65 * 7) : sampling_passes;
}

class TransformerObjective final : public Objective {
public:
    TransformerObjective(CompactNetworks& networks, const TrainingSet& set,
                         const TrainingRecord& run)
        : networks_(networks), set_(set), run_(run),
          side_(std::min<Index>(set.learned.max_side() / cell_voxels, 2) * cell_voxels),
          cutter_(networks.device()),
          batch_(networks.device(), cpu_crops(), side_ > cell_voxels ? 16 : 64, 8 * bytes_per_cell),
          code_porosity_(networks.tokenizer()->codebook()->porosities()) {}

    Optimiser make_optimiser() override {
        return {*networks_.transformer(), Optimiser::Method::muon};
    }

    [[nodiscard]] double learning_rate(Index step, double done) const override {
        return scheduled_rate(2e-3, run_, step, done);
    }

    double back_propagate(Index step, double /*done*/, const Job& /*job*/) override {
        return batch_.run([&](Index crops) {
            networks_.zero_grad();
            Random random(run_.seed, {transformer_crops, step});
            return backward(
                token_loss(cutter_.draw(set_.learned, crops, side_, random), step * crops, random));
        });
    }

    double held_out_loss() override {
        const torch::NoGradGuard no_grad;
        Random random(0, {held_out_crops});
        return token_loss(cutter_.draw(set_.held_out, 32, cell_voxels, random), 0, random)
            .item<double>();
    }

    void use_cpu_batch() override { batch_ = Batch(cpu_crops()); }

private:
    [[nodiscard]] Index cpu_crops() const { return side_ > cell_voxels ? 1 : 4; }

    Tensor tokenise(const Tensor& pores) {
        const torch::NoGradGuard no_grad;
        const Tensor latents = in_mixed_precision(
            networks_.device(), [&] { return networks_.tokenizer()->encode(pores); });
        return networks_.tokenizer()->codebook()->nearest(latents);
    }

    Tensor token_loss(const Tensor& pores, Index first_crop, Random& random) {
        const Tensor truth = tokenise(pores);
        const Tensor true_tokens = truth.cpu();
        const Tensor porosities = cube_porosity(pores, cell_voxels).cpu();
        std::vector<WindowBatch> windows;
        std::vector<Tensor> offsets;
        for (Index crop = 0; crop < pores.size(0); ++crop) {
            TokenGrid known = to_array<std::int16_t>(true_tokens.narrow(0, crop, 1));
            const auto next = hide_tokens(known, pass_to_practise(first_crop + crop), random);
            const PorosityGrid grid = to_array<double>(porosities.narrow(0, crop, 1));
            windows.push_back(window_input(known, cell_conditions(known, grid, code_porosity_),
                                           {{}, known.shape()}, set_.cells.mean));
            offsets.push_back(at::tensor(next) + crop * known.size());
        }
        const Tensor targets = torch::cat(offsets).to(networks_.device());
        const MixedPrecision precision(networks_.device());
        const Tensor logits = networks_.transformer()->forward(
            joined(windows), targets, networks_.tokenizer()->codebook()->vectors());
        return torch::cross_entropy_loss(logits, truth.flatten().index_select(0, targets));
    }

    CompactNetworks& networks_;
    const TrainingSet& set_;
    const TrainingRecord& run_;
    Index side_;
    CropCutter cutter_;
    Batch batch_;
    std::vector<float> code_porosity_;
};

} // namespace

std::unique_ptr<Objective> CompactNetworks::tokenizer_objective(const TrainingSet& set,
                                                                const TrainingRecord& run) {
    return std::make_unique<TokenizerObjective>(*this, set, run);
}

std::unique_ptr<Objective> CompactNetworks::transformer_objective(const TrainingSet& set,
                                                                  const TrainingRecord& run) {
    return std::make_unique<TransformerObjective>(*this, set, run);
}

} // namespace arenite
