#include "generator/networks.h"

#include "base/errors.h"

#include <malloc.h>

namespace arenite {

namespace {

/// By default glibc maps and unmaps each large tensor, and the page faults cost as much as the
/// arithmetic.
void reuse_freed_memory() {
    constexpr int gibibyte = 1 << 30;
    mallopt(M_MMAP_THRESHOLD, gibibyte / 4);
    mallopt(M_TRIM_THRESHOLD, gibibyte);
}

torch::OrderedDict<std::string, Tensor> named_state(const torch::nn::Module& module) {
    auto state = module.named_parameters();
    state.update(module.named_buffers());
    return state;
}

} // namespace

Networks::Networks(const Model& model, Device device)
    : device_(device.gpu ? torch::Device(torch::kCUDA, static_cast<c10::DeviceIndex>(*device.gpu))
                         : torch::Device(torch::kCPU)) {
    reuse_freed_memory();
    torch::manual_seed(model.training.seed);
    tokenizer_ = register_module("tokenizer", Tokenizer(model.architecture));
    transformer_ = register_module("transformer", Transformer(model.architecture));
    if (!model.weights.empty()) {
        set_weights(model.weights);
    }
    torch::nn::Module::to(device_);
    for (const Tensor& weight : parameters()) {
        if (weight.dim() == 5) {
            weight.set_data(weight.detach().contiguous(at::MemoryFormat::ChannelsLast3d));
        }
    }
}

StoredTensors Networks::weights() const {
    StoredTensors stored;
    for (const auto& entry : named_state(*this)) {
        stored[entry.key()] = store(entry.value());
    }
    return stored;
}

void Networks::set_weights(const StoredTensors& weights) {
    for (const auto& entry : named_state(*this)) {
        restore(weights, entry.key(), entry.value());
    }
}

StoredTensor store(const Tensor& tensor) {
    const Tensor values = tensor.detach().cpu().contiguous();
    return {values.sizes().vec(),
            {values.data_ptr<float>(), values.data_ptr<float>() + values.numel()}};
}

void restore(const StoredTensors& stored, const std::string& key, const Tensor& tensor) {
    const auto entry = stored.find(key);
    if (entry == stored.end() || tensor.sizes() != entry->second.shape) {
        throw InputError("The model is damaged: it has no tensor ", key, " of shape ",
                         tensor.sizes(), ".");
    }
    tensor.detach().copy_(at::tensor(entry->second.values).view(tensor.sizes()));
}

} // namespace arenite
