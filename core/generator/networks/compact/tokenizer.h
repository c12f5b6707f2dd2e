#pragma once

#include "generator/architecture.h"
#include "generator/networks/layers.h"

namespace arenite {

/// The discrete latent space. Codes follow the encoder by moving averages, not by gradients.
class CodebookImpl : public torch::nn::Module {
public:
    explicit CodebookImpl(const CompactSizes& sizes);

    /// [..., dimension] → the nearest code's index, [...]
    [[nodiscard]] Tensor nearest(const Tensor& latents) const;
    /// [...] → [..., dimension]
    [[nodiscard]] Tensor look_up(const Tensor& tokens) const;
    /// Moves each code towards its latents, and restarts unused codes on the worst-fitted ones.
    /// `porosity` is that of each latent's voxels.
    void follow(const Tensor& latents, const Tensor& tokens, const Tensor& porosity);

    void assign(const Tensor& vectors, const Tensor& porosity);
    [[nodiscard]] bool is_new() const { return !vectors_.any().item<bool>(); }

    [[nodiscard]] const Tensor& vectors() const { return vectors_; }
    /// The mean porosity of the voxels that each code stands for.
    [[nodiscard]] std::vector<float> porosities() const;

private:
    Tensor vectors_;
    Tensor porosity_;
    Tensor usage_;
};
TORCH_MODULE(Codebook);

/// The VQ-VAE, between voxels and one token for each 8³ of them.
class TokenizerImpl : public torch::nn::Module {
public:
    /// Tokens further than this from a voxel's own do not affect it.
    static constexpr Index halo_tokens = 4;

    explicit TokenizerImpl(const CompactSizes& sizes);

    /// Labels [b, z, y, x] → latents [b, z/8, y/8, x/8, dimension]
    Tensor encode(const Tensor& pores);
    /// Latents → the logits of pore, [b, z, y, x], for the tokens in `wanted`.
    Tensor decode(const Tensor& latents, const Box& wanted);

    Codebook& codebook() { return codebook_; }

private:
    torch::nn::Linear from_voxels_;
    ResidualBlock encode_fine_;
    torch::nn::Linear down_;
    ResidualBlock encode_coarse_;
    torch::nn::Linear to_latent_;
    Codebook codebook_;
    torch::nn::Linear from_latent_;
    std::array<ResidualBlock, 2> decode_coarse_;
    torch::nn::Conv3d up_;
    std::array<ResidualBlock, 2> decode_fine_;
    torch::nn::Conv3d to_voxels_;
};
TORCH_MODULE(Tokenizer);

} // namespace arenite
