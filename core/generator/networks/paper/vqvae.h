#pragma once

#include "generator/architecture.h"
#include "generator/networks/layers.h"

#include <torch/nn/modules/container/sequential.h>

namespace arenite {

/// The paper's VQ-VAE (its Table 2), between one cell and 4³ tokens. Group normalisation looks at
/// the whole cell, so cells are encoded and decoded alone.
class PaperVqvaeImpl : public torch::nn::Module {
public:
    static constexpr Index cell_tokens = 4;

    explicit PaperVqvaeImpl(const PaperSizes& sizes);

    /// Pore masks [b, 64, 64, 64] → latents [b, 4, 4, 4, dimension]
    Tensor encode(const Tensor& pores);
    /// Latents → [b, 64, 64, 64], near 1 for pore and 0 for solid
    Tensor decode(const Tensor& latents);
    [[nodiscard]] const Tensor& codebook() const { return codebook_; }

private:
    torch::nn::Sequential encoder_;
    torch::nn::Sequential decoder_;
    Tensor codebook_;
};
TORCH_MODULE(PaperVqvae);

} // namespace arenite
