#pragma once

#include "base/job.h"
#include "generator/networks/compact/token_grid.h"
#include "generator/networks/layers.h"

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

/// A batch of windows. The places on which the transformer works are a whole number of blocks along
/// every axis.
struct WindowBatch {
    /// [b, z, y, x], with a border of one token around the places: 0 outside the window, 1 for an
    /// unknown token, and else its code plus 2.
    Tensor tokens;
    /// Of that shape: 0 with no parent, and else 1 + 8 × the parent's code + the eighth of it.
    Tensor parents;
    /// [b, z, y, x, 5], for the places.
    Tensor conditions;
};

/// What the transformer is told in one pass.
struct PassInput {
    Level level;
    const TokenGrid& tokens;
    const TokenGrid& parents;
    Array3<CellCondition> cells;
    /// That of the training rock.
    double mean_porosity;
    Point phase;

    [[nodiscard]] WindowBatch window(const Box& box) const;
};

/// The windows must have one shape.
WindowBatch joined(const std::vector<WindowBatch>& windows);

/// The last layer of a transformer, whose weights are worked out from the codebook.
struct Head {
    Tensor weight;
    Tensor bias;

    /// Features [target, channel] → logits [target, code]
    Tensor operator()(const Tensor& features) const {
        return torch::linear(features, weight, bias).to(torch::kFloat);
    }
};

/// Predicts many unknown tokens at once from the known ones, their parents and their cells.
class TransformerImpl : public torch::nn::Module {
public:
    TransformerImpl(const CompactSizes& sizes, Level level);

    /// Features [target, channel] for the places at the offsets `targets` of the flattened batch.
    /// `layouts` is the parents' codebook.
    Tensor forward(const WindowBatch& batch, const Tensor& targets, const Tensor& codebook,
                   const Tensor& layouts, const Job& job = {});
    Head head(const Tensor& codebook);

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
    /// Undefined for a model that knows only porosity.
    Tensor grain_size_;
    Tensor rock_type_;
};
TORCH_MODULE(Transformer);

} // namespace arenite
