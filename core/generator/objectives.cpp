#include "generator/objectives.h"

#include "generator/precision.h"

#include <cmath>
#include <numbers>

namespace arenite {

namespace {

/// Keys that keep the streams of random draws apart.
enum Stream : std::uint8_t { tokenizer_crops, transformer_crops, held_out_crops };

/// A GPU takes about as long for a large batch as for a small one.
Index batch_size(const Networks& networks, Index on_cpu) {
    return networks.device().is_cuda() ? 16 * on_cpu : on_cpu;
}

Tensor draw_crops(const RockSampler& rock, Index crops, Index side, Random& random) {
    std::vector<Tensor> batch;
    batch.reserve(crops);
    for (Index crop = 0; crop < crops; ++crop) {
        batch.push_back(to_tensor(rock.crop(side, random)));
    }
    return torch::cat(batch);
}

/// [b, z, y, x] → the porosity of each cube of `side` voxels
Tensor cube_porosity(const Tensor& pores, Index side) {
    return space_to_depth(pores.unsqueeze(-1), side).mean(-1, false, torch::kFloat);
}

class TokenizerObjective final : public Objective {
public:
    TokenizerObjective(Networks& networks, const TrainingSet& set, const TrainingRecord& run)
        : networks_(networks), set_(set), seed_(run.seed), new_codebook_(run.started_from.empty()) {
    }

    torch::nn::Module& network() override { return *networks_.tokenizer(); }

    Tensor training_loss(Index step, double done) override {
        // Noise stands in for quantisation until the latents are worth a codebook, and the
        // codebook has some time to fill before the decoder depends on it.
        constexpr double codebook_starts = 0.04;
        constexpr double quantising_starts = 0.12;
        constexpr double noise = 0.25;
        constexpr double commitment = 0.02;
        Random random(seed_, {tokenizer_crops, step});
        const Tensor pores = draw_crops(set_.learned, batch_size(networks_, 2), cell_voxels, random)
                                 .to(networks_.device());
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

    double held_out_loss() override {
        const torch::NoGradGuard no_grad;
        Random random(0, {held_out_crops});
        const Tensor pores =
            draw_crops(set_.held_out, 16, cell_voxels, random).to(networks_.device());
        Codebook& codebook = networks_.tokenizer()->codebook();
        return voxel_loss(codebook->look_up(codebook->nearest(encode(pores))), pores)
            .item<double>();
    }

private:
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

    Networks& networks_;
    const TrainingSet& set_;
    std::uint64_t seed_;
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
    TransformerObjective(Networks& networks, const TrainingSet& set, const TrainingRecord& run)
        : networks_(networks), set_(set), seed_(run.seed),
          code_porosity_(networks.tokenizer()->codebook()->porosities()) {}

    torch::nn::Module& network() override { return *networks_.transformer(); }

    Tensor training_loss(Index step, double /*done*/) override {
        Random random(seed_, {transformer_crops, step});
        const Index side = std::min<Index>(set_.learned.max_side() / cell_voxels, 2) * cell_voxels;
        const Index crops = batch_size(networks_, side > cell_voxels ? 1 : 4);
        return token_loss(draw_crops(set_.learned, crops, side, random), step * crops, random);
    }

    double held_out_loss() override {
        const torch::NoGradGuard no_grad;
        Random random(0, {held_out_crops});
        return token_loss(draw_crops(set_.held_out, 32, cell_voxels, random), 0, random)
            .item<double>();
    }

private:
    Tensor tokenise(const Tensor& pores) {
        const torch::NoGradGuard no_grad;
        Tensor latents;
        {
            const MixedPrecision precision(networks_.device());
            latents = networks_.tokenizer()->encode(pores.to(networks_.device()));
        }
        return networks_.tokenizer()->codebook()->nearest(latents);
    }

    Tensor token_loss(const Tensor& pores, Index first_crop, Random& random) {
        const Tensor truth = tokenise(pores);
        std::vector<Tensor> tokens;
        std::vector<Tensor> conditions;
        std::vector<Tensor> offsets;
        for (Index crop = 0; crop < pores.size(0); ++crop) {
            TokenGrid known = to_array<std::int16_t>(truth.narrow(0, crop, 1));
            const auto next = hide_tokens(known, pass_to_practise(first_crop + crop), random);
            const PorosityGrid grid =
                cell_porosity(to_array<std::uint8_t>(pores.narrow(0, crop, 1)));
            const WindowBatch window =
                window_input(known, cell_conditions(known, grid, code_porosity_),
                             {{}, known.shape()}, set_.cells.mean);
            tokens.push_back(window.tokens);
            conditions.push_back(window.conditions);
            offsets.push_back(at::tensor(next) + crop * known.size());
        }
        const Tensor targets = torch::cat(offsets).to(networks_.device());
        const MixedPrecision precision(networks_.device());
        const Tensor logits =
            networks_.transformer()->forward({torch::cat(tokens), torch::cat(conditions)}, targets,
                                             networks_.tokenizer()->codebook()->vectors());
        return torch::cross_entropy_loss(logits, truth.flatten().index_select(0, targets));
    }

    Networks& networks_;
    const TrainingSet& set_;
    std::uint64_t seed_;
    std::vector<float> code_porosity_;
};

} // namespace

std::unique_ptr<Objective> tokenizer_objective(Networks& networks, const TrainingSet& set,
                                               const TrainingRecord& run) {
    return std::make_unique<TokenizerObjective>(networks, set, run);
}

std::unique_ptr<Objective> transformer_objective(Networks& networks, const TrainingSet& set,
                                                 const TrainingRecord& run) {
    return std::make_unique<TransformerObjective>(networks, set, run);
}

} // namespace arenite
