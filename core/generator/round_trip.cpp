#include "generator/round_trip.h"

#include "generator/sampler.h"

namespace arenite {

PoreMask round_trip(const Model& model, const PoreMask& pores, Device device, const Job& job) {
    constexpr Index encoder_halo_tokens = 2;
    const torch::NoGradGuard no_grad;
    Networks networks(model, device);
    Tokenizer& tokenizer = networks.tokenizer();
    TokenGrid tokens(pores.shape() / token_voxels);
    const std::vector<Window> tiles = sliding_windows(tokens.shape());
    Index done = 0;
    for (const Window& tile : tiles) {
        job.report(done++, 2 * std::ssize(tiles));
        const Box context = grown(tile.core, encoder_halo_tokens, tokens.shape());
        const Tensor voxels = to_tensor(pores.crop(context * token_voxels)).to(networks.device());
        const auto codes =
            to_array<std::int16_t>(tokenizer->codebook()->nearest(tokenizer->encode(voxels)));
        for_each_point(tile.core, [&](Point at) { tokens[at] = codes[at - context.begin]; });
    }
    PoreMask decoded(pores.shape());
    for (const Window& tile : tiles) {
        job.report(done++, 2 * std::ssize(tiles));
        const Array3<float> logits = decode_tokens(networks, tokens, tile.core);
        for_each_point(logits.shape(), [&](Point at) {
            decoded[tile.core.begin * token_voxels + at] = logits[at] > 0 ? 1 : 0;
        });
    }
    return decoded;
}

} // namespace arenite
