#include "generator/networks/compact/networks.h"

#include "generator/networks/compact/layout.h"
#include "generator/networks/precision.h"

namespace arenite {

CompactNetworks::CompactNetworks(const CompactSizes& sizes)
    : sizes_(sizes), tokenizer_(register_module("tokenizer", Tokenizer(sizes))),
      codebooks_{tokenizer_->codebook()} {
    for (Index number = 0; number < sizes.levels; ++number) {
        const CompactSizes own = sizes_of(level(number), sizes);
        transformers_.push_back(
            register_module(number == 0 ? "transformer" : text("transformer_{}", number),
                            Transformer(own, level(number))));
        if (number > 0) {
            codebooks_.push_back(register_module(text("layouts_{}", number), Codebook(own)));
        }
    }
}

Tensor CompactNetworks::tokens_of(Level level, const Tensor& pores, Index spacing) {
    const torch::NoGradGuard no_grad;
    return codebook(level)->nearest(
        level.number > 0 ? layout_of(level, pores, spacing, micro_porosity)
                         : in_mixed_precision(device(), [&] { return tokenizer_->encode(pores); }));
}

Tensor CompactNetworks::logits(const Tensor& latents, const Box& wanted) {
    const Tensor decoded = tokenizer_->decode(latents, wanted);
    // A new decoder then starts in the middle of the microporous band.
    return micro_porosity > 0 ? decoded - microporous_logits / 2 : decoded;
}

Tensor CompactNetworks::features(Level level, const WindowBatch& batch, const Tensor& targets,
                                 const Job& job) {
    return transformer(level)->forward(
        batch, targets, codebook(level)->vectors(),
        level.has_parents ? codebooks_.at(level.number + 1)->vectors() : Tensor(), job);
}

std::vector<TrainingStage> CompactNetworks::stages() {
    std::vector<TrainingStage> all = Networks::stages();
    // The coarse levels share half of the transformers' time.
    const double share = (all.back().to - all.back().from) / 2 /
                         static_cast<double>(std::max<Index>(sizes_.levels - 1, 1));
    for (Index number = sizes_.levels - 1; number > 0; --number) {
        const double from = std::exchange(all.back().from, all.back().from + share);
        all.insert(all.end() - 1,
                   {text("layout of {} voxels", level(number).voxels()), from, from + share,
                    [number](TrainingRecord& run) -> StageRecord& {
                        run.layouts.resize(std::max(std::ssize(run.layouts), number));
                        return run.layouts.at(number - 1);
                    },
                    std::bind_front(&CompactNetworks::level_objective, this, level(number))});
    }
    return all;
}

double scheduled_rate(double peak, const TrainingRecord& run, Index step, double done) {
    // Trained weights need only a nudge, and a full rate would undo what they hold.
    const double gentleness = run.started_from.empty() ? 1 : 0.15;
    return gentleness * peak * std::min(static_cast<double>(step) / 20, 1.0) *
           std::clamp((1 - done) / 0.6, 0.01, 1.0);
}

} // namespace arenite
