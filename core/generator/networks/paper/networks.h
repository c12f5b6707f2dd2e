#pragma once

#include "generator/networks/networks.h"
#include "generator/networks/paper/transformer.h"
#include "generator/networks/paper/vqvae.h"

namespace arenite {

class PaperNetworks final : public Networks {
public:
    explicit PaperNetworks(const PaperSizes& sizes);

    PaperVqvae& tokenizer() { return tokenizer_; }
    PaperTransformer& transformer() { return transformer_; }
    /// [b, 64, 64, 64] → [b, 4, 4, 4]
    Tensor tokenise_cells(const Tensor& pores);

    /// Squared error of the voxels, plus a codebook loss whose weight rises with each epoch.
    std::unique_ptr<Objective> tokenizer_objective(const TrainingSet& set,
                                                   const TrainingRecord& run) override;
    /// Cross-entropy of a window's eight cells, with more weight on the last.
    std::unique_ptr<Objective> transformer_objective(const TrainingSet& set,
                                                     const TrainingRecord& run) override;

    /// With the paper's epochs.
    std::vector<TrainingStage> stages() override;

    [[nodiscard]] Index codes() const override { return sizes_.codes; }
    [[nodiscard]] Index tokens_per_cell() const override { return PaperVqvaeImpl::cell_tokens; }
    TokenLevels tokenise(const PoreMask& pores, const Job& job) override;
    /// One pass for each cell, from the two likeliest codes of each token.
    TokenGrid draw(const TokenLevels& known, const Grid& grid, const Sampling& options,
                   const Job& job) override;
    /// The paper has no finish.
    Tensor decode_layers(const TokenGrid& tokens, const Finish& finish, Index first, Index end,
                         const Job& job) override;
    Tensor predict(const TokenGrid& tokens, const PorosityGrid& grid) override;

private:
    /// [64, code], from the cells that come before it in its window.
    Tensor logits_of_cell(const TokenGrid& tokens, const PorosityGrid& grid, Point cell);

    PaperSizes sizes_;
    PaperVqvae tokenizer_;
    PaperTransformer transformer_;
};

} // namespace arenite
