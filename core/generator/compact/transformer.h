#pragma once

#include "base/job.h"
#include "generator/compact/token_grid.h"
#include "generator/layers.h"

#include <torch/nn/modules/normalization.h>

namespace arenite {

/// Self-attention within blocks of 4³ tokens, then an MLP. Every other layer shifts the blocks by
/// half (Liu et al. 2021, Swin), so that context crosses their faces at a cost linear in tokens.
class TransformerLayerImpl : public torch::nn::Module {
public:
    TransformerLayerImpl(const CompactSizes& sizes, bool shifted);
    Tensor add_attention(const Tensor& features);
    Tensor add_mlp(const Tensor& features);

private:
    Tensor attend(const Tensor& features);

    Index heads_;
    Index shift_;
    torch::nn::LayerNorm attention_norm_;
    torch::nn::Linear query_key_value_;
    Tensor offset_bias_;
    torch::nn::Linear attention_out_;
    torch::nn::LayerNorm mlp_norm_;
    torch::nn::Linear mlp_in_;
    torch::nn::Linear mlp_out_;
};
TORCH_MODULE(TransformerLayer);

/// A vector for each code: a smooth function of its place in the codebook, which lets rare codes
/// learn from their neighbours, plus a correction of its own.
class CodeEmbeddingImpl : public torch::nn::Module {
public:
    CodeEmbeddingImpl(const CompactSizes& sizes, Index channels);
    /// [code, dimension] → [code, channel]
    Tensor forward(const Tensor& codebook);

private:
    torch::nn::Linear hidden_;
    torch::nn::Linear out_;
    Tensor table_;
};
TORCH_MODULE(CodeEmbedding);

/// A batch of windows, each a whole number of blocks along every axis.
struct WindowBatch {
    Tensor tokens;     ///< [b, z, y, x]
    Tensor conditions; ///< [b, z, y, x, 3]
};

/// One window of a token grid. `mean_porosity` is the training rock's.
WindowBatch window_input(const TokenGrid& tokens, const Array3<CellCondition>& cells,
                         const Box& window, double mean_porosity);

/// The windows must have one shape.
WindowBatch joined(const std::vector<WindowBatch>& windows);

/// Predicts many unknown tokens at once from the known ones and their cells' porosity.
class TransformerImpl : public torch::nn::Module {
public:
    explicit TransformerImpl(const CompactSizes& sizes);

    /// Logits [target, code] for the tokens at the offsets `targets` of the flattened batch.
    Tensor forward(const WindowBatch& batch, const Tensor& targets, const Tensor& codebook,
                   const Job& job = {});

private:
    CodeEmbedding code_in_;
    Tensor unknown_;
    torch::nn::Conv3d stem_;
    torch::nn::Linear condition_;
    ResidualBlock local_;
    std::vector<TransformerLayer> layers_;
    torch::nn::LayerNorm norm_;
    CodeEmbedding code_out_;
    Tensor code_bias_;
};
TORCH_MODULE(Transformer);

} // namespace arenite
