#include "generator/networks/paper/networks.h"

#include "generator/networks/precision.h"

namespace arenite {

namespace {

constexpr Point one{1, 1, 1};
constexpr Shape window_cells{2, 2, 2};

Box tokens_of(Point cell) {
    return Box{cell, cell + one} * PaperVqvaeImpl::cell_tokens;
}

} // namespace

PaperNetworks::PaperNetworks(const PaperSizes& sizes)
    : sizes_(sizes), tokenizer_(register_module("tokenizer", PaperVqvae(sizes))),
      transformer_(register_module("transformer", PaperTransformer(sizes))) {
    transformer_->eval();
}

Tensor PaperNetworks::tokenise_cells(const Tensor& pores) {
    const torch::NoGradGuard no_grad;
    const Tensor latents =
        in_mixed_precision(device(), [&] { return tokenizer_->encode(pores.to(device())); });
    return nearest_codes(latents, tokenizer_->codebook());
}

std::vector<TrainingStage> PaperNetworks::stages() {
    std::vector<TrainingStage> both = Networks::stages();
    both.at(0).steps = sizes_.tokenizer.steps();
    both.at(1).steps = sizes_.transformer.steps();
    return both;
}

TokenLevels PaperNetworks::tokenise(const PoreMask& pores, const Job& job) {
    const Shape cells = pores.shape() / cell_voxels;
    TokenGrid tokens(cells * tokens_per_cell());
    for_each_point(cells, [&](Point cell) {
        job.report(offset_of(cell, cells), count(cells));
        const Tensor voxels = to_tensor(pores.crop(Box{cell, cell + one} * cell_voxels));
        tokens.paste(to_array<std::int16_t>(tokenise_cells(voxels)), tokens_of(cell).begin);
    });
    return {tokens};
}

Tensor PaperNetworks::logits_of_cell(const TokenGrid& tokens, const PorosityGrid& grid,
                                     Point cell) {
    // A cell is the last corner of its window, except on the volume's first faces.
    const Point origin = nearest_within(cell - one, grid.shape());
    const Index place = offset_of(cell - origin, window_cells);
    std::vector<Tensor> window;
    std::vector<float> porosity;
    for (Index before = 0; before <= place; ++before) {
        // Where the grid is one cell thick, that cell stands for both of the window's.
        const Point at = nearest_within(origin + point_at(before, window_cells), grid.shape());
        window.push_back(to_tensor(tokens.crop(tokens_of(at))).flatten(1));
        porosity.push_back(static_cast<float>(grid[at]));
    }
    const Tensor earlier = torch::stack(window, 1).narrow(1, 0, place).to(device(), torch::kLong);
    return transformer_(earlier, at::tensor(porosity).to(device()).unsqueeze(0))[0][place];
}

TokenGrid PaperNetworks::draw(const TokenLevels& known, const Grid& grid, const Sampling& options,
                              const Job& job) {
    constexpr Index top_k = 2;
    const torch::NoGradGuard no_grad;
    const MixedPrecision precision(device());
    TokenGrid tokens =
        known.empty() ? TokenGrid(grid.shape() * tokens_per_cell(), unknown_token) : known.front();
    for_each_point(grid.shape(), [&](Point cell) {
        job.report(offset_of(cell, grid.shape()), count(grid.shape()));
        const Box box = tokens_of(cell);
        const TokenGrid before = tokens.crop(box);
        if (std::ranges::count(before.values(), unknown_token) == 0) {
            return;
        }
        std::vector<float> draws;
        for_each_point(box, [&](Point at) {
            draws.push_back(static_cast<float>(Random(options.seed, {at.z, at.y, at.x}).uniform()));
        });
        const auto [logits, codes] = logits_of_cell(tokens, grid.porosity, cell).topk(top_k);
        const Tensor ranks = at::tensor(draw_codes(logits / options.temperature, draws));
        const Tensor drawn = codes.cpu().gather(1, ranks.unsqueeze(1));
        for_each_point(box.shape(), [&](Point at) {
            if (before[at] == unknown_token) {
                tokens[box.begin + at] =
                    static_cast<std::int16_t>(drawn.data_ptr<Index>()[offset_of(at, box.shape())]);
            }
        });
    });
    return tokens;
}

Tensor PaperNetworks::decode_layers(const TokenGrid& tokens, const Finish& /*finish*/, Index first,
                                    Index end, const Job& job) {
    constexpr double logistic_slope = 4; // logits for a unit of probability, at one half
    const torch::NoGradGuard no_grad;
    const Shape cells = tokens.shape() / tokens_per_cell();
    Tensor logits = empty_volume(Shape{end - first, cells.y, cells.x} * cell_voxels, device());
    for_each_point(Box{{first, 0, 0}, {end, cells.y, cells.x}}, [&](Point at) {
        job.check();
        const Tensor codes = to_tensor(tokens.crop(tokens_of(at)));
        const Tensor pores = tokenizer_->decode(
            torch::embedding(tokenizer_->codebook(), codes.to(device(), torch::kLong)));
        crop(logits, (Box{at, at + one} - Point{first, 0, 0}) * cell_voxels)
            .copy_((pores - 0.5) * logistic_slope);
    });
    return logits;
}

Tensor PaperNetworks::predict(const TokenGrid& tokens, const PorosityGrid& grid) {
    const torch::NoGradGuard no_grad;
    return logits_of_cell(tokens, grid, one);
}

} // namespace arenite
