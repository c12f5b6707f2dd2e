#pragma once

#include "base/array3.h"

#include <optional>

namespace arenite {

/// A code of the codebook for each small cube of voxels, or `unknown_token`.
using TokenGrid = Array3<std::int16_t>;
inline constexpr std::int16_t unknown_token = -1;
/// The tokens of one rock at each of a model's scales, from the finest.
using TokenLevels = std::vector<TokenGrid>;

struct Sampling {
    std::uint64_t seed = 0;
    double temperature = 1;
    /// That of the training rock.
    double mean_porosity = 0;
    double layout_temperature = 1;
    /// By default, what suits the device. It changes only the rounding of the logits.
    std::optional<Index> windows_at_once = std::nullopt;
};

} // namespace arenite
