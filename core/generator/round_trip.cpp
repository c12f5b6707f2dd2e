#include "generator/round_trip.h"

#include "generator/networks.h"

namespace arenite {

PoreMask round_trip(const Model& model, const PoreMask& pores, Device device, const Job& job) {
    return run_networks([&] {
        const auto networks = make_networks(model, device);
        const TokenGrid tokens = networks->tokenise(pores, job.part(0, 0.5)).front();
        const Finish none;
        const auto logits_of = networks->decoder(tokens, none, job.part(0.5, 1));
        PoreMask decoded(pores.shape());
        const Index layers = pores.shape().z / cell_voxels;
        for (Index layer = 0; layer < layers; ++layer) {

            const Array3<float> logits = to_array<float>(logits_of(layer));
            std::ranges::transform(
                logits.values(), decoded.row(layer * cell_voxels, 0), [&](float logit) {
                    return phase_label(model.micro.porosity && logit > -microporous_logits,
                                       logit > 0);
                });
        }
        return decoded;
    });
}

} // namespace arenite
