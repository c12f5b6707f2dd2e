#pragma once

#include "generator/architecture.h"

namespace arenite {

/// The side of a block, whose 64 tokens attend to each other.
inline constexpr Index block_tokens = 4;

inline constexpr int sampling_passes = 15;
inline constexpr int sparse_passes = 8;

/// A token above the finest level stands for the porosities of this many parts along each side.
inline constexpr Index layout_parts = 4;

/// One scale of tokens. Level 0 is the VQ-VAE's, and each next one has tokens twice as wide. The
/// coarsest is drawn from the grid alone, and the others from their parents in the level above.
struct Level {
    Index number = 0;
    bool has_parents = false;

    [[nodiscard]] Index voxels() const { return token_voxels << number; }
    [[nodiscard]] Index cell_tokens() const { return cell_voxels / voxels(); }
    /// Below parents, the transformer works only on the tokens that a pass draws, which are every
    /// other one along each axis. So all eight passes together cost what one would otherwise.
    [[nodiscard]] Index stride() const { return has_parents ? 2 : 1; }

    /// The pass that draws the token at `at`. Tokens of one pass are drawn independently, so they
    /// are never neighbours: the passes take the eight parity classes of the lattice in turn. With
    /// no parents the first class has no context to agree on, and is split into sparser ones: eight
    /// for the finest tokens, and two for those that are as wide as half a grain.
    [[nodiscard]] int pass_of(Point at) const;
    [[nodiscard]] int first_pass() const {
        return has_parents ? sparse_passes - 1 : number > 0 ? sparse_passes - 2 : 0;
    }
    /// The first of the places on which the transformer works in a pass.
    [[nodiscard]] Point phase_of(int pass) const;
};

/// From 0 to 7.
inline Index parity_class(Point at) {
    return at.z % 2 * 4 + at.y % 2 * 2 + at.x % 2;
}

/// The number of levels for rock whose pores are correlated over this many voxels, and of which
/// cubes of `side` voxels can be had.
Index levels_for(double correlation_length, Index side);

} // namespace arenite
