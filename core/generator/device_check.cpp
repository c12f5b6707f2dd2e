#include "generator/device_check.h"

#include "generator/sampler.h"

namespace arenite {

namespace {

struct Logits {
    Tensor of_tokens;
    Tensor of_voxels;
};

Logits logits_of(Networks& networks, const TokenGrid& tokens, const PorosityGrid& grid) {
    const torch::NoGradGuard no_grad;
    const Codebook& codebook = networks.tokenizer()->codebook();
    TokenGrid known = tokens;
    for_each_point(known.shape(), [&](Point at) {
        known[at] = pass_of(at) > sampling_passes / 2 ? unknown_token : known[at];
    });
    const WindowBatch window = window_input(
        known, cell_conditions(known, grid, codebook->porosities()), {{}, known.shape()}, grid[0]);
    return {networks.transformer()
                ->forward(window, at::arange(known.size()), codebook->vectors())
                .cpu(),
            to_tensor(decode_tokens(networks, tokens, {{}, tokens.shape()}))};
}

double relative_error(const Tensor& values, const Tensor& reference) {
    return ((values - reference).square().mean().sqrt() / reference.std()).item<double>();
}

} // namespace

DeviceCheck check_against_cpu(const Model& model, Device device) {
    const PorosityGrid grid({1, 2, 2}, model.cells.mean);
    Networks on_cpu(model, {});
    Networks on_device(model, device);
    const TokenGrid tokens = sample_tokens(on_cpu, grid, model.cells.mean, {}, {});
    const Logits reference = logits_of(on_cpu, tokens, grid);
    const Logits found = logits_of(on_device, tokens, grid);
    return {relative_error(found.of_tokens, reference.of_tokens),
            relative_error(found.of_voxels, reference.of_voxels)};
}

} // namespace arenite
