// Runs the tokenizer over volumes of any size, in tiles whose halos cover its reach.
#include "generator/compact/networks.h"

#include <deque>
#include <future>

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

Array3<float> CompactNetworks::decode(const TokenGrid& tokens, const Box& box) {
    const torch::NoGradGuard no_grad;
    const Box context = grown(box, TokenizerImpl::halo_tokens, tokens.shape());
    const Tensor latents =
        tokenizer_->codebook()->look_up(to_tensor(tokens.crop(context)).to(device()));
    return to_array<float>(logits(latents, box - context.begin));
}

std::vector<Array3<float>> CompactNetworks::decode_layers(const TokenGrid& tokens,
                                                          const Finish& finish, Index first,
                                                          Index end, const Job& job) {
    constexpr Index tile_tokens = 32;
    const Index cell_tokens = tokens_per_cell();
    const Shape shape = tokens.shape();
    std::vector<Array3<float>> layers(end - first);
    std::ranges::generate(
        layers, [&] { return Array3<float>(Shape{cell_tokens, shape.y, shape.x} * token_voxels); });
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
        const Point corner = Point{first * cell_tokens, 0, 0} + place * tile_tokens;
        const Box tile =
            grown({corner, corner + Shape{(end - first) * cell_tokens, tile_tokens, tile_tokens}},
                  0, shape);
        const Box wide = grown(tile, finish_reach / token_voxels, shape);
        finishing.push_back(std::async(std::launch::async, [&, tile, wide,
                                                            decoded = decode(tokens, wide)] {
            const Array3<float> finished = apply_finish(decoded, finish);
            const Box voxels = tile * token_voxels;
            for_each_point(
                Box{voxels.begin, {voxels.end.z, voxels.end.y, voxels.begin.x + 1}}, [&](Point at) {
                    std::copy_n(
                        &finished[at - wide.begin * token_voxels], voxels.shape().x,
                        &layers[at.z / cell_voxels - first][Point{at.z % cell_voxels, at.y, at.x}]);
                });
        }));
        wait_until(std::min(cpu_threads(), 8) - 1);
    });
    wait_until(0);
    return layers;
}

} // namespace arenite
