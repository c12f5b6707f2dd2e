#include "generator/round_trip.h"

#include "generator/networks.h"

namespace arenite {

PoreMask round_trip(const Model& model, const PoreMask& pores, Device device, const Job& job) {
    return with_gpu_memory_guard([&] {
        const auto networks = make_networks(model, device);
        const TokenGrid tokens = networks->tokenise(pores, job.part(0, 0.5));
        PoreMask decoded(pores.shape());
        const Index layers = pores.shape().z / cell_voxels;
        for (Index layer = 0; layer < layers; ++layer) {
            job.report(layers + layer, 2 * layers);
            const Array3<float> logits = networks->decode_layer(tokens, {}, layer, job);
            std::ranges::transform(logits.values(), decoded.row(layer * cell_voxels, 0),
                                   [](float logit) { return logit > 0 ? 1 : 0; });
        }
        return decoded;
    });
}

} // namespace arenite
