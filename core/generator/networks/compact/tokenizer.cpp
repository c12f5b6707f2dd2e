#include "generator/networks/compact/tokenizer.h"

namespace arenite {

namespace {

constexpr Index fine_voxels = 4;
constexpr Index fine_per_token = token_voxels / fine_voxels;

constexpr Index cube(Index side) {
    return side * side * side;
}

/// A transposed convolution whose kernel is twice its stride. Neighbours' outputs overlap, which
/// keeps the lattice of tokens from showing in the rock.
Tensor upsample(torch::nn::Conv3d& layer, const Tensor& features, Index factor) {
    const Point margin{factor / 2, factor / 2, factor / 2};
    return crop(depth_to_space(convolve(layer, torch::silu(features)), factor),
                {margin, margin + extent_of(features) * factor});
}

} // namespace

CodebookImpl::CodebookImpl(const CompactSizes& sizes)
    : vectors_(register_buffer("vectors", torch::zeros({sizes.codes, sizes.code_dimensions}))),
      porosity_(register_buffer("porosity", torch::zeros({sizes.codes}))),
      usage_(register_buffer("usage", torch::zeros({sizes.codes}))) {}

Tensor CodebookImpl::nearest(const Tensor& latents) const {
    return nearest_codes(latents, vectors_);
}

Tensor CodebookImpl::look_up(const Tensor& tokens) const {
    return torch::embedding(vectors_, tokens.to(torch::kLong));
}

void CodebookImpl::follow(const Tensor& latents, const Tensor& tokens, const Tensor& porosity) {
    constexpr double decay = 0.99;
    constexpr Index max_restarts = 32;
    const torch::NoGradGuard no_grad;
    const Tensor rows = latents.flatten(0, -2);
    const Tensor codes = tokens.flatten();
    const Tensor misfit = (rows - look_up(codes)).square().sum(1);

    // `usage_` is a code's share of recent latents, relative to an even share.
    const double weight =
        (1 - decay) * static_cast<double>(usage_.numel()) / static_cast<double>(codes.numel());
    const Tensor kept = usage_ * decay;
    usage_.copy_(kept.index_add(0, codes, torch::ones_like(misfit), weight));
    const Tensor total = usage_.clamp_min(1e-12);
    vectors_.copy_((vectors_ * kept.unsqueeze(1)).index_add(0, codes, rows, weight) /
                   total.unsqueeze(1));
    porosity_.copy_((porosity_ * kept).index_add(0, codes, porosity.flatten(), weight) / total);

    const Tensor unused =
        (usage_ < 0.02).nonzero().flatten().slice(0, 0, std::min(max_restarts, codes.numel()));
    const Tensor worst = std::get<1>(misfit.topk(unused.numel()));
    vectors_.index_copy_(0, unused, rows.index_select(0, worst));
    porosity_.index_copy_(0, unused, porosity.flatten().index_select(0, worst));
    usage_.index_fill_(0, unused, 0.1);
}

void CodebookImpl::assign(const Tensor& vectors, const Tensor& porosity) {
    vectors_.copy_(vectors);
    porosity_.copy_(porosity);
}

std::vector<float> CodebookImpl::porosities() const {
    const Tensor values = porosity_.cpu();
    return {values.data_ptr<float>(), values.data_ptr<float>() + values.numel()};
}

TokenizerImpl::TokenizerImpl(const CompactSizes& sizes)
    : from_voxels_(cube(fine_voxels), sizes.fine_channels), encode_fine_(sizes.fine_channels),
      down_(cube(fine_per_token) * sizes.fine_channels, sizes.coarse_channels),
      encode_coarse_(sizes.coarse_channels),
      to_latent_(sizes.coarse_channels, sizes.code_dimensions), codebook_(sizes),
      from_latent_(sizes.code_dimensions, sizes.coarse_channels),
      decode_coarse_{ResidualBlock(sizes.coarse_channels), ResidualBlock(sizes.coarse_channels)},
      up_(convolution(sizes.coarse_channels, cube(fine_per_token) * sizes.fine_channels, 2, 1)),
      decode_fine_{ResidualBlock(sizes.fine_channels), ResidualBlock(sizes.fine_channels)},
      to_voxels_(convolution(sizes.fine_channels, cube(fine_voxels), 2, 1)) {
    register_module("from_voxels", from_voxels_);
    register_module("encode_fine", encode_fine_);
    register_module("down", down_);
    register_module("encode_coarse", encode_coarse_);
    register_module("to_latent", to_latent_);
    register_module("codebook", codebook_);
    register_module("from_latent", from_latent_);
    register_module("decode_coarse_0", decode_coarse_[0]);
    register_module("decode_coarse_1", decode_coarse_[1]);
    register_module("up", up_);
    register_module("decode_fine_0", decode_fine_[0]);
    register_module("decode_fine_1", decode_fine_[1]);
    register_module("to_voxels", to_voxels_);
}

Tensor TokenizerImpl::encode(const Tensor& pores) {
    const Tensor patches = space_to_depth(pores.unsqueeze(-1), fine_voxels).to(torch::kFloat);
    // Solid is −1, pore is 1, and microporous rock is 0.
    const Tensor fine = encode_fine_(from_voxels_(patches * (3.5 - 1.5 * patches) - 1));
    const Tensor coarse = encode_coarse_(down_(space_to_depth(torch::silu(fine), fine_per_token)));
    // Bounded latents give the noise of early training a fixed meaning.
    return torch::tanh(to_latent_(torch::silu(coarse)).to(torch::kFloat));
}

Tensor TokenizerImpl::decode(const Tensor& latents, const Box& wanted) {
    Tensor features = from_latent_(latents);
    for (ResidualBlock& block : decode_coarse_) {
        features = block(features);
    }
    features = upsample(up_, features, fine_per_token);

    // The fine layers do most of the work and reach three points, so the rest of the halo goes.
    const Box fine = grown(wanted * fine_per_token, 3, extent_of(features));
    features = crop(features, fine).contiguous();
    for (ResidualBlock& block : decode_fine_) {
        features = block(features);
    }
    const Tensor logits = upsample(to_voxels_, features, fine_voxels);
    return crop(logits, wanted * token_voxels - fine.begin * fine_voxels)
        .squeeze(-1)
        .to(torch::kFloat);
}

} // namespace arenite
