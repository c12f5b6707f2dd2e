#include "generator/networks/compact/level.h"

#include <cmath>

namespace arenite {

namespace {

/// Classes that touch the known tokens by a face come before those that touch by an edge. The list
/// is its own inverse.
constexpr std::array turn{0, 1, 2, 4, 3, 5, 6, 7};

} // namespace

int Level::pass_of(Point at) const {
    const Index parity = parity_class(at);
    if (parity > 0 || has_parents) {
        return sparse_passes - 1 + turn[parity];
    }
    return number == 0 ? turn[parity_class(at / 2)]
                       : first_pass() + static_cast<int>((at.z + at.y + at.x) / 2 % 2);
}

Point Level::phase_of(int pass) const {
    return has_parents ? point_at(turn.at(pass - first_pass()), {2, 2, 2}) : Point();
}

Index levels_for(double correlation_length, Index side) {
    // A grain is some six correlation lengths wide, and the coarsest token is half of one.
    const Index wanted = 1 + std::lround(std::log2(3 * correlation_length / token_voxels));
    // Six tokens across are the least from which a layout is learned.
    return std::clamp<Index>(wanted, 1,
                             side >= 6 * Level{max_levels - 1}.voxels() ? max_levels : 2);
}

} // namespace arenite
