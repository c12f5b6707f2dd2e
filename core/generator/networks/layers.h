#pragma once

// Features are [batch, z, y, x, channel] throughout. To LibTorch that is channels-last, which
// doubles the speed of its convolutions on a CPU, and linear layers need no transposition.

#include "base/array3.h"

#include <torch/nn/module.h>
#include <torch/nn/modules/conv.h>
#include <torch/nn/modules/linear.h>
#include <torch/utils.h>

namespace arenite {

using torch::Tensor;

inline torch::nn::Conv3d convolution(Index in, Index out, Index kernel, Index padding) {
    return torch::nn::Conv3d(torch::nn::Conv3dOptions(in, out, kernel).padding(padding));
}

inline Tensor convolve(torch::nn::Conv3d& layer, const Tensor& features) {
    return layer(features.permute({0, 4, 1, 2, 3})).permute({0, 2, 3, 4, 1});
}

/// A layer that ends a residual branch starts at zero, so that a new network is the identity.
inline torch::nn::Linear zero_linear(Index in, Index out) {
    torch::nn::Linear layer(in, out);
    const torch::NoGradGuard no_grad;
    layer->weight.zero_();
    layer->bias.zero_();
    return layer;
}

/// [b, z, y, x, c] → [b, z/side, y/side, x/side, side³·c]
inline Tensor space_to_depth(const Tensor& features, Index side) {
    const auto s = features.sizes();
    return features.reshape({s[0], s[1] / side, side, s[2] / side, side, s[3] / side, side, s[4]})
        .permute({0, 1, 3, 5, 2, 4, 6, 7})
        .flatten(4);
}

/// The inverse of space_to_depth.
inline Tensor depth_to_space(const Tensor& features, Index side) {
    const auto s = features.sizes();
    return features.reshape({s[0], s[1], s[2], s[3], side, side, side, -1})
        .permute({0, 1, 4, 2, 5, 3, 6, 7})
        .reshape({s[0], s[1] * side, s[2] * side, s[3] * side, -1});
}

inline Shape extent_of(const Tensor& features) {
    return {features.size(1), features.size(2), features.size(3)};
}

inline Tensor crop(const Tensor& features, const Box& box) {
    return features.slice(1, box.begin.z, box.end.z)
        .slice(2, box.begin.y, box.end.y)
        .slice(3, box.begin.x, box.end.x);
}

inline Tensor empty_volume(Shape shape, const torch::TensorOptions& options) {
    return torch::empty({1, shape.z, shape.y, shape.x}, options);
}

/// A copy as [1, z, y, x].
template <typename T>
Tensor to_tensor(const Array3<T>& array) {
    const Shape shape = array.shape();
    return at::tensor(at::ArrayRef<T>(array.values().data(), array.values().size()))
        .view({1, shape.z, shape.y, shape.x});
}

/// A copy of a [1, z, y, x] tensor.
template <typename T>
Array3<T> to_array(const Tensor& tensor) {
    Array3<T> array(extent_of(tensor));
    at::from_blob(array.values().data(), tensor.sizes(), c10::CppTypeToScalarType<T>::value)
        .copy_(tensor);
    return array;
}

/// [b, token, 3 · channel] → queries, keys and values, each [b, head, token, channel / heads]
inline std::vector<Tensor> split_heads(const Tensor& projected, Index heads) {
    return projected.unflatten(2, {3, heads, -1}).permute({2, 0, 3, 1, 4}).unbind(0);
}

/// [b, head, token, channel / heads] → [b, token, channel]
inline Tensor merge_heads(const Tensor& mixed) {
    return mixed.transpose(1, 2).flatten(2);
}

/// Latents [..., dimension] → the index of the nearest row of `codebook`, [...]
inline Tensor nearest_codes(const Tensor& latents, const Tensor& codebook) {
    // |code|² − 2 code·latent orders the codes as the distance does.
    const torch::NoGradGuard no_grad;
    const Tensor rows = latents.to(torch::kFloat).flatten(0, -2);
    return torch::addmm(codebook.square().sum(1), rows, codebook.t(), 1, -2)
        .argmin(1)
        .view(latents.sizes().slice(0, latents.dim() - 1));
}

/// It has no normalisation, so its output at a point depends on the 3³ points around it alone.
class ResidualBlockImpl : public torch::nn::Module {
public:
    explicit ResidualBlockImpl(Index channels)
        : spatial_(register_module("spatial", convolution(channels, channels, 3, 1))),
          mix_(register_module("mix", zero_linear(channels, channels))) {}

    Tensor forward(const Tensor& features) {
        return features + mix_(torch::silu(convolve(spatial_, torch::silu(features))));
    }

private:
    torch::nn::Conv3d spatial_;
    torch::nn::Linear mix_;
};
TORCH_MODULE(ResidualBlock);

} // namespace arenite
