#pragma once

#include "generator/networks/compact/tokenizer.h"
#include "generator/networks/compact/transformer.h"
#include "generator/networks/networks.h"

namespace arenite {

class CompactNetworks final : public Networks {
public:
    // networks.cpp

    explicit CompactNetworks(const CompactSizes& sizes);

    [[nodiscard]] const CompactSizes& sizes() const { return sizes_; }
    [[nodiscard]] Level level(Index number) const { return {number, number + 1 < sizes_.levels}; }
    Tokenizer& tokenizer() { return tokenizer_; }
    Transformer& transformer(Level level) { return transformers_.at(level.number); }
    Codebook& codebook(Level level) { return codebooks_.at(level.number); }

    /// Labels [b, z, y, x], of samples `spacing` voxels apart → a level's tokens
    Tensor tokens_of(Level level, const Tensor& pores, Index spacing = 1);
    /// The decoder's logits of pore, [b, z, y, x], for the tokens in `wanted`.
    Tensor logits(const Tensor& latents, const Box& wanted);
    /// The output of a level's transformer, for the places at the offsets `targets` of the batch.
    Tensor features(Level level, const WindowBatch& batch, const Tensor& targets,
                    const Job& job = {});
    Head head(Level level) { return transformer(level)->head(codebook(level)->vectors()); }

    /// The tokenizer, the layouts from the coarsest on, and the finest transformer.
    std::vector<TrainingStage> stages() override;

    // tokenizer_objective.cpp

    /// Binary cross-entropy of the voxels after a round trip through the tokens.
    std::unique_ptr<Objective> tokenizer_objective(const TrainingSet& set,
                                                   const TrainingRecord& run) override;

    // transformer_objective.cpp

    /// Cross-entropy of hidden tokens, mostly hidden as the passes of sampling hide them.
    std::unique_ptr<Objective> level_objective(Level level, const TrainingSet& set,
                                               const TrainingRecord& run);
    std::unique_ptr<Objective> transformer_objective(const TrainingSet& set,
                                                     const TrainingRecord& run) override {
        return level_objective(level(0), set, run);
    }

    // calibration.cpp

    /// Sets the temperatures and the finish so that generated rock has the surface and the Euler
    /// number of cubes of the learned rock.
    void calibrate(Model& model, const TrainingSet& set, Index max_cells, const Job& job) override;

    // sampler.cpp

    /// Level by level from the coarsest. Each pass slides the window over the whole volume.
    TokenGrid draw(const TokenLevels& known, const Grid& grid, const Sampling& options,
                   const Job& job) override;
    /// Draws the unknown tokens of one level.
    void draw_level(Level level, TokenGrid& tokens, const TokenGrid& parents, const Grid& grid,
                    const Sampling& options, const Job& job);
    Tensor predict(const TokenGrid& tokens, const PorosityGrid& grid) override;

    // tiles.cpp

    [[nodiscard]] Index codes() const override { return sizes_.codes; }
    [[nodiscard]] Index tokens_per_cell() const override { return Level().cell_tokens(); }
    TokenLevels tokenise(const PoreMask& pores, const Job& job) override;
    /// The logits of pore for a box of tokens, as decoding the whole volume at once gives them.
    Tensor decode(const TokenGrid& tokens, const Box& box);
    /// Made tile by tile, with no seams.
    Tensor decode_layers(const TokenGrid& tokens, const Finish& finish, Index first, Index end,
                         const Job& job) override;

private:
    CompactSizes sizes_;
    Tokenizer tokenizer_;
    /// One for each level.
    std::vector<Transformer> transformers_;
    std::vector<Codebook> codebooks_;
};

/// A short warm-up, a plateau, then a straight line down over the last 60%.
double scheduled_rate(double peak, const TrainingRecord& run, Index step, double done);

/// An upper estimate of a training step's activations.
inline constexpr double training_bytes_per_cell = 50e6;

} // namespace arenite
