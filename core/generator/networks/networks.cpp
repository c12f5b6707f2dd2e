#include "generator/networks/networks.h"

#include "base/platform/memory.h"
#include "generator/networks/compact/networks.h"
#include "generator/networks/paper/networks.h"
#include "generator/networks/stored_tensor.h"

namespace arenite {

namespace {

std::unique_ptr<Networks> networks_of(const CompactSizes& sizes) {
    return std::make_unique<CompactNetworks>(sizes);
}

std::unique_ptr<Networks> networks_of(const PaperSizes& sizes) {
    return std::make_unique<PaperNetworks>(sizes);
}

torch::OrderedDict<std::string, Tensor> named_state(const torch::nn::Module& module) {
    auto state = module.named_parameters();
    state.update(module.named_buffers());
    return state;
}

} // namespace

std::unique_ptr<Networks> make_networks(const Model& model, Device device) {
    platform::reuse_freed_memory();
    torch::manual_seed(model.training.seed);
    auto networks =
        std::visit([](const auto& sizes) { return networks_of(sizes); }, model.architecture);
    if (!model.weights.empty()) {
        networks->set_weights(model.weights);
    }
    networks->micro_porosity = model.micro.porosity.value_or(0);
    networks->move_to(device);
    return networks;
}

void Networks::move_to(Device device) {
    device_ = device.gpu ? torch::Device(torch::kCUDA, static_cast<c10::DeviceIndex>(*device.gpu))
                         : torch::Device(torch::kCPU);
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

std::vector<TrainingStage> Networks::stages() {
    return {{"tokenizer", 0, 0.25, &TrainingRecord::tokenizer,
             std::bind_front(&Networks::tokenizer_objective, this)},
            {"transformer", 0.25, 1, &TrainingRecord::transformer,
             std::bind_front(&Networks::transformer_objective, this)}};
}

std::function<Tensor(Index)> Networks::decoder(const TokenGrid& tokens, const Finish& finish,
                                               const Job& job) {
    constexpr Index cells_at_once = 256; // a quarter of a gibibyte
    const Shape cells = tokens.shape() / tokens_per_cell();
    const Index most = std::clamp<Index>(cells_at_once / (cells.y * cells.x), 1, 4);
    return [=, this, &tokens, &finish, ready = Tensor(), first = Index()](Index layer) mutable {
        job.report(layer, cells.z);
        if (!ready.defined() || layer >= first + most) {
            first = layer;
            ready.reset();
            ready = decode_layers(tokens, finish, first, std::min(first + most, cells.z), job);
        }
        return ready.narrow(1, (layer - first) * cell_voxels, cell_voxels);
    };
}

std::vector<Index> draw_codes(const Tensor& logits, std::span<const float> draws) {
    const Tensor cumulative = logits.softmax(1).cumsum(1);
    const Tensor levels = at::tensor(at::ArrayRef<float>(draws.data(), draws.size()))
                              .to(logits.device())
                              .unsqueeze(1) *
                          cumulative.slice(1, -1);
    const Tensor codes = torch::searchsorted(cumulative, levels).cpu();
    return {codes.data_ptr<Index>(), codes.data_ptr<Index>() + codes.numel()};
}

} // namespace arenite
