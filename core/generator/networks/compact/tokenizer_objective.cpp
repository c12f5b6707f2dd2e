#include "generator/networks/compact/layout.h"
#include "generator/networks/compact/networks.h"
#include "generator/networks/precision.h"

namespace arenite {

namespace {

class TokenizerObjective final : public Objective {
public:
    TokenizerObjective(CompactNetworks& networks, const TrainingSet& set, const TrainingRecord& run)
        : networks_(networks), set_(set), run_(run), cutter_(networks.device()),
          batch_(networks.device(), cpu_crops, 32, training_bytes_per_cell),
          new_codebook_(run.started_from.empty()) {}

    Optimiser make_optimiser() override {
        return {*networks_.tokenizer(), Optimiser::Method::muon};
    }

    [[nodiscard]] double learning_rate(Index step, double done) const override {
        return scheduled_rate(6e-3, run_, step, done);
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
            codebook->follow(latents, tokens,
                             cube_porosity(pores, token_voxels, networks_.micro_porosity));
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
        const Tensor logits = networks_.logits(latents, {{}, extent_of(latents)});
        const auto loss = [](const Tensor& said, const Tensor& truth) {
            return torch::binary_cross_entropy_with_logits(said, truth.to(torch::kFloat));
        };
        return networks_.micro_porosity == 0
                   ? loss(logits, pores)
                   : loss(logits, pores == label_of(Phase::pore)) +
                         loss(logits + microporous_logits, pores != label_of(Phase::solid));
    }

    CompactNetworks& networks_;
    const TrainingSet& set_;
    const TrainingRecord& run_;
    CropCutter cutter_;
    Batch batch_;
    bool new_codebook_;
};

} // namespace

std::unique_ptr<Objective> CompactNetworks::tokenizer_objective(const TrainingSet& set,
                                                                const TrainingRecord& run) {
    for (Index number = 1; number < sizes_.levels; ++number) {
        if (codebooks_.at(number)->is_new()) {
            fit_layouts(codebooks_.at(number), level(number), set.learned, micro_porosity,
                        run.seed);
        }
    }
    return std::make_unique<TokenizerObjective>(*this, set, run);
}

} // namespace arenite
