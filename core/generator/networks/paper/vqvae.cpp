// Inside the two stacks, features are [batch, channel, z, y, x], as LibTorch's layers take them.
#include "generator/networks/paper/vqvae.h"

#include <torch/nn/modules/activation.h>
#include <torch/nn/modules/normalization.h>
#include <torch/nn/modules/upsampling.h>

namespace arenite {

namespace {

using torch::nn::Sequential;

void add_activated_convolution(Sequential& stack, Index in, Index out, Index groups) {
    stack->push_back(torch::nn::GroupNorm(torch::nn::GroupNormOptions(groups, in).eps(1e-6)));
    stack->push_back(torch::nn::SiLU());
    stack->push_back(convolution(in, out, 3, 1));
}

class NormalisedBlock : public torch::nn::Module {
public:
    NormalisedBlock(Index in, Index out, Index groups) {
        add_activated_convolution(branch_, in, out, groups);
        add_activated_convolution(branch_, out, out, groups);
        register_module("branch", branch_);
        if (in != out) {
            skip_ = register_module("skip", convolution(in, out, 1, 0));
        }
    }

    Tensor forward(const Tensor& features) {
        return (skip_ ? skip_(features) : features) + branch_->forward(features);
    }

private:
    Sequential branch_;
    torch::nn::Conv3d skip_{nullptr};
};

void add_blocks(Sequential& stack, Index blocks, Index in, Index out, Index groups) {
    for (Index block = 0; block < blocks; ++block) {
        stack->push_back(std::make_shared<NormalisedBlock>(block == 0 ? in : out, out, groups));
    }
}

/// Both stacks have this many more blocks at their coarse end.
constexpr Index bottleneck_blocks = 2;

Sequential make_encoder(const PaperSizes& sizes) {
    Index channels = sizes.encoder_channels.front();
    Sequential stack(convolution(1, channels, 3, 1));
    for (const Index next : std::span(sizes.encoder_channels).subspan(1)) {
        add_blocks(stack, sizes.encoder_blocks, channels, next, sizes.groups);
        stack->push_back(
            torch::nn::Conv3d(torch::nn::Conv3dOptions(next, next, 3).stride(2).padding(1)));
        channels = next;
    }
    add_blocks(stack, bottleneck_blocks, channels, channels, sizes.groups);
    add_activated_convolution(stack, channels, sizes.code_dimensions, sizes.groups);
    return stack;
}

Sequential make_decoder(const PaperSizes& sizes) {
    Index channels = sizes.decoder_channels.front();
    Sequential stack(convolution(sizes.code_dimensions, channels, 3, 1));
    add_blocks(stack, bottleneck_blocks, channels, channels, sizes.groups);
    for (std::size_t level = 0; level < sizes.decoder_channels.size(); ++level) {
        const Index next = sizes.decoder_channels.at(level);
        add_blocks(stack, sizes.decoder_blocks, channels, next, sizes.groups);
        channels = next;
        if (level > 0 && level + 1 < sizes.decoder_channels.size()) {
            stack->push_back(torch::nn::Upsample(
                torch::nn::UpsampleOptions().scale_factor(std::vector<double>(3, 2))));
            stack->push_back(convolution(channels, channels, 3, 1));
        }
    }
    add_activated_convolution(stack, channels, 1, sizes.groups);
    return stack;
}

} // namespace

PaperVqvaeImpl::PaperVqvaeImpl(const PaperSizes& sizes)
    : encoder_(register_module("encoder", make_encoder(sizes))),
      decoder_(register_module("decoder", make_decoder(sizes))),
      codebook_(register_parameter(
          "codebook", torch::empty({sizes.codes, sizes.code_dimensions}).uniform_(-1, 1) /
                          static_cast<double>(sizes.codes))) {}

Tensor PaperVqvaeImpl::encode(const Tensor& pores) {
    return encoder_->forward(pores.unsqueeze(1).to(torch::kFloat))
        .permute({0, 2, 3, 4, 1})
        .to(torch::kFloat);
}

Tensor PaperVqvaeImpl::decode(const Tensor& latents) {
    return decoder_->forward(latents.permute({0, 4, 1, 2, 3})).squeeze(1).to(torch::kFloat);
}

} // namespace arenite
