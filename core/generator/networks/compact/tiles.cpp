// Runs the tokenizer over volumes of any size, in tiles whose halos cover its reach.
#include "generator/networks/compact/networks.h"

namespace arenite {

TokenLevels CompactNetworks::tokenise(const PoreMask& pores, const Job& job) {
    constexpr Index tile_cells = 4;
    const Shape cells = pores.shape() / cell_voxels;
    const Shape tiles = (cells + Point{1, 1, 1} * (tile_cells - 1)) / tile_cells;
    TokenLevels all;
    for (Index number = 0; number < sizes_.levels; ++number) {
        const Level own = level(number);
        const Index halo_tokens = number == 0 ? 2 : 0; // the encoder's reach
        TokenGrid& tokens = all.emplace_back(cells * own.cell_tokens());
        for_each_point(tiles, [&](Point place) {
            job.report(number * count(tiles) + offset_of(place, tiles),
                       sizes_.levels * count(tiles));
            const Box tile = grown(Box{place, place + Point{1, 1, 1}} * tile_cells, 0, cells) *
                             own.cell_tokens();
            const Box context = grown(tile, halo_tokens, tokens.shape());
            const Tensor voxels = to_tensor(pores.crop(context * own.voxels())).to(device());
            tokens.paste(to_array<std::int16_t>(crop(tokens_of(own, voxels), tile - context.begin)),
                         tile.begin);
        });
    }
    return all;
}

Tensor CompactNetworks::decode(const TokenGrid& tokens, const Box& box) {
    const torch::NoGradGuard no_grad;
    const Box context = grown(box, TokenizerImpl::halo_tokens, tokens.shape());
    const Tensor latents =
        tokenizer_->codebook()->look_up(to_tensor(tokens.crop(context)).to(device()));
    return logits(latents, box - context.begin);
}

Tensor CompactNetworks::decode_layers(const TokenGrid& tokens, const Finish& finish, Index first,
                                      Index end, const Job& job) {
    constexpr Index tile_tokens = 32;
    const Index cell_tokens = tokens_per_cell();
    const Shape shape = tokens.shape();
    const Point origin{first * cell_tokens, 0, 0};
    const Shape tile_shape{(end - first) * cell_tokens, tile_tokens, tile_tokens};
    const Shape tiles{1, (shape.y + tile_tokens - 1) / tile_tokens,
                      (shape.x + tile_tokens - 1) / tile_tokens};
    Tensor layers = empty_volume(Shape{tile_shape.z, shape.y, shape.x} * token_voxels, device());
    for_each_point(tiles, [&](Point place) {
        job.check();
        const Point corner = origin + place * tile_tokens;
        const Box tile = grown({corner, corner + tile_shape}, 0, shape);
        const Box wide = grown(tile, finish_reach / token_voxels, shape);
        crop(layers, (tile - origin) * token_voxels)
            .copy_(crop(apply_finish(decode(tokens, wide), finish),
                        (tile - wide.begin) * token_voxels));
    });
    return layers;
}

} // namespace arenite
