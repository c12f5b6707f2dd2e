#include "generator/sampler.h"

#include "base/random.h"
#include "generator/precision.h"

namespace arenite {

namespace {

/// One code for each row of logits, by inverting its distribution at the row's uniform draw.
std::vector<Index> draw_codes(const Tensor& logits, const std::vector<float>& draws,
                              double temperature) {
    const Tensor cumulative = (logits / temperature).softmax(1).cumsum(1);
    const Tensor levels =
        at::tensor(draws).to(logits.device()).unsqueeze(1) * cumulative.slice(1, -1);
    const Tensor codes = torch::searchsorted(cumulative, levels).cpu();
    return {codes.data_ptr<Index>(), codes.data_ptr<Index>() + codes.numel()};
}

} // namespace

TokenGrid sample_tokens(Networks& networks, const PorosityGrid& grid, double mean_porosity,
                        const Sampling& options, const Job& job) {
    const torch::NoGradGuard no_grad;
    const MixedPrecision precision(networks.device());
    const Codebook& codebook = networks.tokenizer()->codebook();
    const std::vector<float> code_porosity = codebook->porosities();
    TokenGrid tokens(grid.shape() * cell_tokens, unknown_token);
    const std::vector<Window> windows = sliding_windows(tokens.shape());

    Index done = 0;
    for (int pass = 0; pass < sampling_passes; ++pass) {
        // Every window sees the tokens as they stood before the pass, so their order is free.
        const TokenGrid known = tokens;
        const Array3<CellCondition> cells = cell_conditions(known, grid, code_porosity);
        for (const Window& window : windows) {
            job.report(done++, sampling_passes * std::ssize(windows));
            std::vector<Point> places;
            std::vector<Index> offsets;
            std::vector<float> draws;
            for_each_point(window.core, [&](Point at) {
                if (pass_of(at) == pass) {
                    places.push_back(at);
                    offsets.push_back(offset_of(at - window.extent.begin, window.extent.shape()));
                    draws.push_back(static_cast<float>(
                        Random(options.seed, {at.z, at.y, at.x, pass}).uniform()));
                }
            });
            const Tensor logits = networks.transformer()->forward(
                window_input(known, cells, window.extent, mean_porosity), at::tensor(offsets),
                codebook->vectors());
            const std::vector<Index> codes = draw_codes(logits, draws, options.temperature);
            for (std::size_t token = 0; token < places.size(); ++token) {
                tokens[places[token]] = static_cast<std::int16_t>(codes[token]);
            }
        }
    }
    return tokens;
}

Array3<float> decode_tokens(Networks& networks, const TokenGrid& tokens, const Box& box) {
    const torch::NoGradGuard no_grad;
    const Box context = grown(box, TokenizerImpl::halo_tokens, tokens.shape());
    const Tensor latents = networks.tokenizer()->codebook()->look_up(
        to_tensor(tokens.crop(context)).to(networks.device()));
    return to_array<float>(networks.tokenizer()->decode(latents, box - context.begin));
}

Array3<float> decode_layer(Networks& networks, const TokenGrid& tokens, const Finish& finish,
                           Index layer, const Job& job) {
    constexpr Index tile_tokens = 32;
    const Shape shape = tokens.shape();
    Array3<float> logits(Shape{cell_tokens, shape.y, shape.x} * token_voxels);
    const Point layer_origin{layer * cell_tokens, 0, 0};
    for (Index y = 0; y < shape.y; y += tile_tokens) {
        for (Index x = 0; x < shape.x; x += tile_tokens) {
            job.check();
            const Point corner = layer_origin + Point{0, y, x};
            const Box tile =
                grown({corner, corner + Shape{cell_tokens, tile_tokens, tile_tokens}}, 0, shape);
            const Box wide = grown(tile, finish_reach / token_voxels, shape);
            const Array3<float> finished =
                apply_finish(decode_tokens(networks, tokens, wide), finish);
            const Point shift = (layer_origin - wide.begin) * token_voxels;
            for_each_point((tile - layer_origin) * token_voxels,
                           [&](Point at) { logits[at] = finished[at + shift]; });
        }
    }
    return logits;
}

} // namespace arenite
