#include "generator/networks/compact/transformer.h"

#include "base/errors.h"

#include <cmath>

namespace arenite {

namespace {

constexpr Shape block{block_tokens, block_tokens, block_tokens};
constexpr Shape offsets = block * 2 - Point{1, 1, 1};
constexpr Index porosity_channels = 3;
/// A token lies in an eighth of its parent, which is this many of the parent's parts.
constexpr Index parent_channels = 8;

/// For layers whose bias a softmax would cancel. With no true gradient it would drift on rounding
/// errors, until it swamped the signal in bfloat16.
torch::nn::Linear unbiased_linear(Index in, Index out) {
    return torch::nn::Linear(torch::nn::LinearOptions(in, out).bias(false));
}

/// For each pair of tokens in a block, the index of their offset: [64 · 64].
Tensor pair_offsets() {
    std::vector<Index> pairs;
    for_each_point(block, [&](Point from) {
        for_each_point(block, [&](Point to) {
            pairs.push_back(offset_of(to - from + block - Point{1, 1, 1}, offsets));
        });
    });
    return at::tensor(pairs);
}

/// Heads start with reaches from one token to the whole block: [head, offset].
Tensor distance_bias(Index heads) {
    std::vector<float> bias;
    for (Index head = 0; head < heads; ++head) {
        for_each_point(offsets, [&](Point at) {
            const Point step = at - block + Point{1, 1, 1};
            const double distance = std::hypot(step.z, step.y, step.x);
            bias.push_back(static_cast<float>(-2 * distance / static_cast<double>(1 + 2 * head)));
        });
    }
    return torch::tensor(bias).view({heads, -1});
}

/// A shift by rolling puts tokens from opposite faces of the window in one block. This bias,
/// [block, 1, 64, 64], keeps them apart.
Tensor wrap_bias(Shape extent, Index shift, const torch::TensorOptions& options) {
    Array3<std::uint8_t> side(extent);
    for_each_point(extent, [&](Point at) {
        side[at] = (at.z < shift ? 4 : 0) + (at.y < shift ? 2 : 0) + (at.x < shift ? 1 : 0);
    });
    const Tensor sides =
        space_to_depth(to_tensor(side).to(options.device()).unsqueeze(-1), block_tokens)
            .reshape({-1, 1, count(block)});
    return (sides.unsqueeze(2) != sides.unsqueeze(3)).to(options) * -1e4;
}

} // namespace

TransformerLayerImpl::TransformerLayerImpl(const CompactSizes& sizes, bool shifted)
    : heads_(sizes.heads), shift_(shifted ? block_tokens / 2 : 0),
      attention_norm_(std::vector{sizes.width}),
      query_key_value_(unbiased_linear(sizes.width, 3 * sizes.width)),
      offset_bias_(register_parameter("offset_table", distance_bias(sizes.heads))),
      attention_out_(zero_linear(sizes.width, sizes.width)), mlp_norm_(std::vector{sizes.width}),
      mlp_in_(sizes.width, 3 * sizes.width), mlp_out_(zero_linear(3 * sizes.width, sizes.width)) {
    register_module("attention_norm", attention_norm_);
    register_module("query_key_value", query_key_value_);
    register_module("attention_out", attention_out_);
    register_module("mlp_norm", mlp_norm_);
    register_module("mlp_in", mlp_in_);
    register_module("mlp_out", mlp_out_);
}

Tensor TransformerLayerImpl::attend(const Tensor& features) {
    static const Tensor pairs = pair_offsets();
    const Tensor rolled =
        shift_ > 0 ? features.roll({shift_, shift_, shift_}, {1, 2, 3}) : features;
    const Tensor blocks = space_to_depth(rolled, block_tokens);
    const Index width = features.size(4);

    const auto parts =
        split_heads(query_key_value_(blocks.reshape({-1, count(block), width})), heads_);
    Tensor bias = offset_bias_.index_select(1, pairs.to(features.device()))
                      .view({1, heads_, count(block), count(block)})
                      .to(parts[0].dtype());
    if (shift_ > 0) {
        bias = bias + wrap_bias(extent_of(features), shift_, bias.options())
                          .repeat({features.size(0), 1, 1, 1});
    }
    // The CPU's fused kernel gives no gradient for the bias, and its fallback runs in float32.
    const Tensor mixed =
        bias.requires_grad() && bias.is_cpu()
            ? (parts[0].matmul(parts[1].transpose(2, 3)) / std::sqrt(parts[0].size(3)) + bias)
                  .softmax(3)
                  .matmul(parts[2])
            : torch::scaled_dot_product_attention(parts[0], parts[1], parts[2], bias);
    const Tensor merged =
        depth_to_space(attention_out_(merge_heads(mixed)).view(blocks.sizes()), block_tokens);
    return shift_ > 0 ? merged.roll({-shift_, -shift_, -shift_}, {1, 2, 3}) : merged;
}

Tensor TransformerLayerImpl::add_attention(const Tensor& features) {
    return features + attend(attention_norm_(features));
}

Tensor TransformerLayerImpl::add_mlp(const Tensor& features) {
    return features + mlp_out_(torch::silu(mlp_in_(mlp_norm_(features))));
}

CodeEmbeddingImpl::CodeEmbeddingImpl(const CompactSizes& sizes, Index channels)
    : hidden_(register_module("hidden", torch::nn::Linear(sizes.code_dimensions, 2 * sizes.width))),
      out_(register_module("out", unbiased_linear(2 * sizes.width, channels))),
      table_(register_parameter("table", torch::zeros({sizes.codes, channels}))) {}

Tensor CodeEmbeddingImpl::forward(const Tensor& codebook) {
    const Tensor standard = (codebook - codebook.mean(0)) / codebook.std().clamp_min(1e-6);
    // The factor slows the table's learning, so that the shared function goes first.
    const Tensor hidden = torch::silu(hidden_(2 * standard)).to(torch::kFloat);
    // What all codes share carries no information, and would cost precision.
    return out_(hidden - hidden.mean(0)) + 0.2 * (table_ - table_.mean(0));
}

WindowBatch PassInput::window(const Box& box) const {
    constexpr float porosity_scale = 0.05F; // brings the channels to order one
    constexpr Point one{1, 1, 1};
    const Shape places = box.shape() / level.stride();
    Array3<int> rows((places - one) * level.stride() + one * 3);
    Array3<int> parent_rows(rows.shape());
    for_each_point(rows.shape(), [&](Point place) {
        if (const Point at = box.begin + phase - one + place; box.contains(at)) {
            rows[place] = tokens[at] + 2;
            parent_rows[place] = level.has_parents
                                     ? static_cast<int>(1 + 8 * parents[at / 2] + parity_class(at))
                                     : 0;
        }
    });
    const Tensor conditions =
        torch::empty({1, places.z, places.y, places.x, porosity_channels + 2});
    auto* next = conditions.data_ptr<float>();
    for_each_point(places, [&](Point place) {
        const CellCondition& cell =
            cells[(box.begin + place * level.stride()) / level.cell_tokens()];
        *next++ = (cell.porosity - static_cast<float>(mean_porosity)) / porosity_scale;
        *next++ = (cell.owed_porosity - cell.porosity) / porosity_scale;
        *next++ = 2 * cell.unknown_share - 1;
        *next++ = cell.log2_grain_size;
        *next++ = cell.rock_type;
    });
    return {to_tensor(rows), to_tensor(parent_rows), conditions};
}

WindowBatch joined(const std::vector<WindowBatch>& windows) {
    const auto all = [&](Tensor WindowBatch::* member) {
        std::vector<Tensor> parts(windows.size());
        std::ranges::transform(windows, parts.begin(), member);
        return torch::cat(parts);
    };
    return {all(&WindowBatch::tokens), all(&WindowBatch::parents), all(&WindowBatch::conditions)};
}

TransformerImpl::TransformerImpl(const CompactSizes& sizes, Level level)
    : code_in_(sizes, sizes.embedding_channels),
      unknown_(register_parameter("unknown", 0.5 * torch::randn({sizes.embedding_channels}))),
      stem_(torch::nn::Conv3dOptions(sizes.embedding_channels +
                                         (level.has_parents ? parent_channels : 0),
                                     sizes.width, 3)
                .stride(level.stride())),
      condition_(porosity_channels, sizes.width), local_(sizes.width),
      norm_(std::vector{sizes.width}), code_out_(sizes, sizes.width),
      code_bias_(register_parameter("code_bias", torch::zeros({sizes.codes}))) {
    if (sizes.cell_properties) {
        grain_size_ = register_parameter("grain_size", 0.3 * torch::randn({sizes.width}));
        rock_type_ =
            register_parameter("rock_type", 0.15 * torch::randn({max_rock_types + 1, sizes.width}));
    }
    register_module("code_in", code_in_);
    register_module("stem", stem_);
    register_module("condition", condition_);
    register_module("local", local_);
    for (Index layer = 0; layer < sizes.layers; ++layer) {
        layers_.push_back(
            register_module(text("layer_{}", layer), TransformerLayer(sizes, layer % 2 == 1)));
    }
    register_module("norm", norm_);
    register_module("code_out", code_out_);
}

Tensor TransformerImpl::forward(const WindowBatch& batch, const Tensor& targets,
                                const Tensor& codebook, const Tensor& layouts, const Job& job) {
    const torch::Device device = codebook.device();
    const auto embedded = [&](const Tensor& table, const Tensor& rows) {
        return torch::embedding(torch::constant_pad_nd(table, {0, 0, 1, 0}), rows.to(device));
    };
    Tensor inputs = embedded(torch::cat({unknown_.unsqueeze(0), code_in_(codebook)}), batch.tokens);
    if (layouts.defined()) {
        const Tensor eighths =
            space_to_depth(layouts.view({-1, layout_parts, layout_parts, layout_parts, 1}), 2)
                .reshape({-1, parent_channels});
        inputs =
            torch::cat({inputs, embedded((eighths - eighths.mean()) / eighths.std().clamp_min(1e-6),
                                         batch.parents)},
                       -1);
    }
    const Tensor conditions = batch.conditions.to(device);
    Tensor features =
        convolve(stem_, inputs) + 0.3 * condition_(conditions.narrow(-1, 0, porosity_channels));
    if (grain_size_.defined()) {
        features = features + conditions.narrow(-1, porosity_channels, 1) * grain_size_ +
                   torch::embedding(rock_type_,
                                    conditions.select(-1, porosity_channels + 1).to(torch::kLong));
    }
    features = local_(features);
    for (TransformerLayer& layer : layers_) {
        job.check();
        features = layer->add_attention(features);
        if (&layer == &layers_.back()) { // from here on no token affects another
            features = features.flatten(0, 3).index_select(0, targets.to(device));
        }
        features = layer->add_mlp(features);
    }
    return norm_(features);
}

Head TransformerImpl::head(const Tensor& codebook) {
    return {0.25 * code_out_(codebook), 4 * code_bias_};
}

} // namespace arenite
