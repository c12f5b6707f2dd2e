// Runs the tokenizer over volumes of any size, in tiles whose halos cover its reach.
#include "generator/compact/networks.h"

#include <deque>
#include <future>

namespace arenite {

TokenGrid CompactNetworks::tokenise(const PoreMask& pores, const Job& job) {
    constexpr Index encoder_halo_tokens = 2;
    const torch::NoGradGuard no_grad;
    TokenGrid tokens(pores.shape() / token_voxels);
    const std::vector<Window> tiles = sliding_windows(tokens.shape());
    Index done = 0;
    for (const Window& tile : tiles) {
        job.report(done++, std::ssize(tiles));
        const Box context = grown(tile.core, encoder_halo_tokens, tokens.shape());
        const Tensor voxels = to_tensor(pores.crop(context * token_voxels)).to(device());
        const auto codes =
            to_array<std::int16_t>(tokenizer_->codebook()->nearest(tokenizer_->encode(voxels)));
        for_each_point(tile.core, [&](Point at) { tokens[at] = codes[at - context.begin]; });
    }
    return tokens;
}

Array3<float> CompactNetworks::decode(const TokenGrid& tokens, const Box& box) {
    const torch::NoGradGuard no_grad;
    const Box context = grown(box, TokenizerImpl::halo_tokens, tokens.shape());
    const Tensor latents =
        tokenizer_->codebook()->look_up(to_tensor(tokens.crop(context)).to(device()));
    return to_array<float>(tokenizer_->decode(latents, box - context.begin));
}

Array3<float> CompactNetworks::decode_layer(const TokenGrid& tokens, const Finish& finish,
                                            Index layer, const Job& job) {
    constexpr Index tile_tokens = 32;
    const Shape shape = tokens.shape();
    Array3<float> logits(Shape{cell_tokens, shape.y, shape.x} * token_voxels);
    const Point layer_origin{layer * cell_tokens, 0, 0};
    const Shape tiles{1, (shape.y + tile_tokens - 1) / tile_tokens,
                      (shape.x + tile_tokens - 1) / tile_tokens};
    // The network takes one tile at a time, and the finish of those before goes on meanwhile.
    std::deque<std::future<void>> finishing;
    const auto wait_until = [&](Index left) {
        for (; std::ssize(finishing) > left; finishing.pop_front()) {
            finishing.front().get();
        }
    };
    for_each_point(tiles, [&](Point place) {
        job.check();
        const Point corner = layer_origin + place * tile_tokens;
        const Box tile =
            grown({corner, corner + Shape{cell_tokens, tile_tokens, tile_tokens}}, 0, shape);
        const Box wide = grown(tile, finish_reach / token_voxels, shape);
        finishing.push_back(
            std::async(std::launch::async, [&, tile, wide, decoded = decode(tokens, wide)] {
                const Array3<float> finished = apply_finish(decoded, finish);
                const Point shift = (layer_origin - wide.begin) * token_voxels;
                for_each_point((tile - layer_origin) * token_voxels,
                               [&](Point at) { logits[at] = finished[at + shift]; });
            }));
        wait_until(std::min(cpu_threads(), 8) - 1);
    });
    wait_until(0);
    return logits;
}

} // namespace arenite
