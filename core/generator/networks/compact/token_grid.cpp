#include "generator/networks/compact/token_grid.h"

#include <cmath>

namespace arenite {

namespace {

// In the places on which the transformer works. Windows overlap by a block, so a drawn token sees
// two or more on every side.
constexpr Index window_tokens = 32;
constexpr Index overlap_tokens = block_tokens;

struct Span {
    Index begin;
    Index end;
    Index core_begin;
    Index core_end;
};

std::vector<Span> spans_along(Index length) {
    std::vector<Span> spans;
    for (Index begin = 0; spans.empty() || spans.back().end < length;
         begin += window_tokens - overlap_tokens) {
        const Index end = std::min(begin + window_tokens, length);
        spans.push_back({begin, end, begin == 0 ? 0 : begin + overlap_tokens / 2,
                         end == length ? end : end - overlap_tokens / 2});
    }
    return spans;
}

} // namespace

Array3<CellCondition> cell_conditions(Level level, const TokenGrid& tokens, const Grid& grid,
                                      std::span<const float> code_porosity) {
    const Index side = level.cell_tokens();
    const auto tokens_in_cell = static_cast<double>(side * side * side);
    // A debt beyond what training has seen would ask for tokens that no longer look like rock. The
    // fewer a cell's tokens, the more they differ from its mean.
    const double max_debt = 1.6 / static_cast<double>(side);
    Array3<CellCondition> conditions(grid.shape());
    for_each_point(grid.shape(), [&](Point at) {
        double unknown = 0;
        const double wanted = grid.porosity[at];
        double owed = wanted * tokens_in_cell;
        for_each_point(Box{at, at + Point{1, 1, 1}} * side, [&](Point token) {
            if (tokens[token] == unknown_token) {
                ++unknown;
            } else {
                owed -= code_porosity[tokens[token]];
            }
        });
        owed = unknown > 0 ? owed / unknown : wanted;
        conditions[at] = {
            static_cast<float>(wanted),
            static_cast<float>(std::clamp(owed, wanted - max_debt, wanted + max_debt)),
            static_cast<float>(unknown / tokens_in_cell),
            static_cast<float>(std::log2(grid.grain_size[at])),
            static_cast<float>(grid.rock_type[at])};
    });
    return conditions;
}

std::vector<Window> sliding_windows(Shape tokens, Index stride) {
    std::vector<Window> windows;
    for (const Span& z : spans_along(tokens.z / stride)) {
        for (const Span& y : spans_along(tokens.y / stride)) {
            for (const Span& x : spans_along(tokens.x / stride)) {
                windows.push_back({Box{{z.begin, y.begin, x.begin}, {z.end, y.end, x.end}} * stride,
                                   Box{{z.core_begin, y.core_begin, x.core_begin},
                                       {z.core_end, y.core_end, x.core_end}} *
                                       stride});
            }
        }
    }
    return windows;
}

} // namespace arenite
