#include "generator/far_logits.h"

#include <cmath>

namespace arenite {

namespace {

constexpr float unreached = 1e9F;
constexpr float logits_per_voxel = 2;

/// Spreads squared distances along z, and turns the cube so that y is the next to be spread.
Array3<float> spread_and_turn(const Array3<float>& squares) {
    const Index side = squares.shape().z;
    const Index plane = side * side;
    Array3<float> turned(squares.shape());
    for (Index z = 0; z < side; ++z) {
        std::vector<float> nearest(plane, unreached);
        for (Index from = 0; from < side; ++from) {
            const auto rise = static_cast<float>((z - from) * (z - from));
            for (Index at = 0; at < plane; ++at) {
                nearest[at] = std::min(nearest[at], squares[from * plane + at] + rise);
            }
        }
        for (Index at = 0; at < plane; ++at) {
            turned[at * side + z] = nearest[at];
        }
    }
    return turned;
}

} // namespace

void grade_far_logits(Array3<float>& cube, float sign) {
    Array3<float> squares(cube.shape());
    std::ranges::transform(cube.values(), squares.values().begin(), [&](float logit) {
        return sign * logit > trusted_logit ? unreached : 0;
    });
    if (std::ranges::min(squares.values()) > 0) {
        squares[cube.shape() / 2] = 1;
    }
    squares = spread_and_turn(spread_and_turn(spread_and_turn(squares)));
    for (Index voxel = 0; voxel < cube.size(); ++voxel) {
        if (squares[voxel] > 0) {
            // Among the voxels that touch the rest, the logits still say which comes first.
            const float order = 1 - trusted_logit / std::abs(cube[voxel]);
            cube[voxel] =
                sign * (trusted_logit + order + logits_per_voxel * (std::sqrt(squares[voxel]) - 1));
        }
    }
}

} // namespace arenite
