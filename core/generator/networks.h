#pragma once

#include "generator/device.h"
#include "generator/model.h"
#include "generator/tokenizer.h"
#include "generator/transformer.h"

namespace arenite {

/// A model's two networks, on a device.
class Networks : public torch::nn::Module {
public:
    /// A model with no weights gets new ones, drawn from its training seed. Throws InputError if
    /// the weights do not fit the architecture.
    Networks(const Model& model, Device device);

    [[nodiscard]] StoredTensors weights() const;
    void set_weights(const StoredTensors& weights);
    [[nodiscard]] torch::Device device() const { return device_; }
    Tokenizer& tokenizer() { return tokenizer_; }
    Transformer& transformer() { return transformer_; }

private:
    torch::Device device_;
    Tokenizer tokenizer_{nullptr};
    Transformer transformer_{nullptr};
};

StoredTensor store(const Tensor& tensor);

/// Fills `tensor` from the entry `key`. Throws InputError if there is none of its shape.
void restore(const StoredTensors& stored, const std::string& key, const Tensor& tensor);

} // namespace arenite
