#pragma once

#include "base/errors.h"
#include "generator/networks/layers.h"
#include "generator/safetensors.h"

namespace arenite {

inline StoredTensor store(const Tensor& tensor) {
    const Tensor values = tensor.detach().cpu().contiguous();
    return {values.sizes().vec(),
            {values.data_ptr<float>(), values.data_ptr<float>() + values.numel()}};
}

/// Fills `tensor` from the entry `key`. Throws InputError if there is none of its shape.
inline void restore(const StoredTensors& stored, const std::string& key, const Tensor& tensor) {
    const auto entry = stored.find(key);
    if (entry == stored.end() || tensor.sizes() != entry->second.shape) {
        throw InputError("The model is damaged: it has no tensor {} of shape {}.", key,
                         c10::str(tensor.sizes()));
    }
    tensor.detach().copy_(at::tensor(entry->second.values).view(tensor.sizes()));
}

} // namespace arenite
