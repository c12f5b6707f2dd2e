#include "generator/networks/far_logits.h"

namespace arenite {
namespace {

constexpr float unreached = 1e9F;
constexpr float logits_per_voxel = 2;

/// Spreads squared distances along z, and turns the cubes so that y is the next to be spread.
Tensor spread_and_turn(const Tensor& squares) {
    const Index side = squares.size(1);
    const Tensor rises = torch::arange(1 - side, side, squares.options()).square().view({-1, 1, 1});
    Tensor nearest = squares.clone();
    for (Index from = 0; from < side; ++from) {
        nearest.clamp_max_(squares.narrow(1, from, 1) + rises.narrow(0, side - 1 - from, side));
    }
    return nearest.permute({0, 2, 3, 1}).contiguous();
}

} // namespace

Tensor grade_far_logits(const Tensor& cubes, const Tensor& signs) {
    const Tensor sign = signs.view({-1, 1, 1, 1});
    Tensor squares = (sign * cubes).gt_(trusted_logit) * unreached;
    const Index middle = cubes.size(1) / 2;
    squares.select(1, middle).select(1, middle).select(1, middle).masked_fill_(
        squares.amin({1, 2, 3}) > 0, 1);
    squares = spread_and_turn(spread_and_turn(spread_and_turn(squares)));
    // Among the voxels that touch the rest, the logits still say which comes first.
    const Tensor order = 1 - trusted_logit / cubes.abs();
    return torch::where(squares > 0,
                        sign * (trusted_logit + order + logits_per_voxel * (squares.sqrt() - 1)),
                        cubes);
}

} // namespace arenite
