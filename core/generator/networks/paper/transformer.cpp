#include "generator/networks/paper/transformer.h"

#include <torch/nn/modules/dropout.h>
#include <torch/nn/modules/normalization.h>

namespace arenite {

namespace {

constexpr Index tokens_in_cell = 64;
constexpr Index cells_in_window = 8;
constexpr double dropout_rate = 0.01;
constexpr double initial_deviation = 0.02; // GPT-2's

torch::nn::Linear dense(Index in, Index out, double deviation = initial_deviation) {
    torch::nn::Linear layer = zero_linear(in, out);
    layer->weight.detach().normal_(0, deviation);
    return layer;
}

torch::nn::Embedding table(Index rows, Index channels) {
    torch::nn::Embedding layer(rows, channels);
    layer->weight.detach().normal_(0, initial_deviation);
    return layer;
}

class CausalLayer : public torch::nn::Module {
public:
    CausalLayer(Index width, Index heads, double out_deviation)
        : heads_(heads), attention_norm_(register_module("attention_norm", layer_norm(width))),
          query_key_value_(register_module("query_key_value", dense(width, 3 * width))),
          attention_out_(register_module("attention_out", dense(width, width, out_deviation))),
          mlp_norm_(register_module("mlp_norm", layer_norm(width))),
          mlp_in_(register_module("mlp_in", dense(width, 4 * width))),
          mlp_out_(register_module("mlp_out", dense(4 * width, width, out_deviation))) {}

    /// [b, token, channel]
    Tensor forward(const Tensor& features) {
        const auto parts = split_heads(query_key_value_(attention_norm_(features)), heads_);
        const Tensor mixed = torch::scaled_dot_product_attention(
            parts[0], parts[1], parts[2], {}, is_training() ? dropout_rate : 0, true);
        const Tensor attended = features + drop(attention_out_(merge_heads(mixed)));
        return attended + drop(mlp_out_(torch::gelu(mlp_in_(mlp_norm_(attended)))));
    }

private:
    static torch::nn::LayerNorm layer_norm(Index width) {
        return torch::nn::LayerNorm(std::vector{width});
    }
    [[nodiscard]] Tensor drop(const Tensor& features) const {
        return torch::dropout(features, dropout_rate, is_training());
    }

    Index heads_;
    torch::nn::LayerNorm attention_norm_;
    torch::nn::Linear query_key_value_;
    torch::nn::Linear attention_out_;
    torch::nn::LayerNorm mlp_norm_;
    torch::nn::Linear mlp_in_;
    torch::nn::Linear mlp_out_;
};

torch::nn::Sequential make_stack(const PaperSizes& sizes) {
    torch::nn::Sequential stack(
        dense(sizes.embedding_channels + sizes.condition_channels, sizes.width),
        torch::nn::Dropout(dropout_rate));
    for (Index layer = 0; layer < sizes.layers; ++layer) {
        stack->push_back(std::make_shared<CausalLayer>(
            sizes.width, sizes.heads, initial_deviation / std::sqrt(2 * sizes.layers)));
    }
    stack->push_back(torch::nn::LayerNorm(std::vector{sizes.width}));
    stack->push_back(dense(sizes.width, sizes.codes + 1));
    return stack;
}

} // namespace

PaperTransformerImpl::PaperTransformerImpl(const PaperSizes& sizes)
    : start_token_(sizes.codes),
      token_(register_module("token", table(sizes.codes + 1, sizes.embedding_channels))),
      position_(register_module("position",
                                table(cells_in_window * tokens_in_cell, sizes.embedding_channels))),
      condition_(register_module("condition", dense(1, sizes.condition_channels))),
      stack_(register_module("stack", make_stack(sizes))) {}

Tensor PaperTransformerImpl::forward(const Tensor& earlier, const Tensor& porosity) {
    const Tensor start =
        torch::full({porosity.size(0), 1, tokens_in_cell}, start_token_, earlier.options());
    const Tensor tokens = torch::cat({start, earlier}, 1).flatten(1);
    const Tensor placed = token_(tokens) + position_->weight.narrow(0, 0, tokens.size(1));
    const Tensor conditions =
        condition_(porosity.repeat_interleave(tokens_in_cell, 1).unsqueeze(-1));
    // The vocabulary ends on the start token, which no rock has.
    return stack_->forward(torch::cat({placed, conditions}, -1))
        .narrow(-1, 0, start_token_)
        .unflatten(1, {-1, tokens_in_cell})
        .to(torch::kFloat);
}

} // namespace arenite
