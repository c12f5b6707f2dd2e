#pragma once

#include "generator/architecture.h"
#include "generator/networks/layers.h"

#include <torch/nn/modules/container/sequential.h>
#include <torch/nn/modules/embedding.h>

namespace arenite {

/// The paper's transformer (its Table 3): a causal decoder in the manner of GPT-2, which predicts
/// all 64 tokens of a cell at once from the cells before it in a window of 2³.
class PaperTransformerImpl : public torch::nn::Module {
public:
    explicit PaperTransformerImpl(const PaperSizes& sizes);

    /// From the tokens of the window's first n − 1 cells, [b, n − 1, 64], and the porosity of its
    /// first n, [b, n], the logits of those n: [b, n, 64, code].
    Tensor forward(const Tensor& earlier, const Tensor& porosity);

private:
    Index start_token_;
    torch::nn::Embedding token_;
    torch::nn::Embedding position_;
    torch::nn::Linear condition_;
    torch::nn::Sequential stack_;
};
TORCH_MODULE(PaperTransformer);

} // namespace arenite
