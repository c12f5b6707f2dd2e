#include "generator/compact/token_grid.h"

namespace arenite {

namespace {

// 256³ voxels. Windows overlap by a block, so a drawn token sees two or more on every side.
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

Index parity_class(Point at) {
    return at.z % 2 * 4 + at.y % 2 * 2 + at.x % 2;
}

} // namespace

int pass_of(Point at) {
    // Classes that touch the known tokens by a face come before those that touch by an edge.
    constexpr std::array turn{0, 1, 2, 4, 3, 5, 6, 7};
    const Index parity = parity_class(at);
    return parity == 0 ? turn[parity_class(at / 2)] : 7 + turn[parity];
}

Array3<CellCondition> cell_conditions(const TokenGrid& tokens, const PorosityGrid& grid,
                                      std::span<const float> code_porosity) {
    constexpr Shape cell{cell_tokens, cell_tokens, cell_tokens};
    constexpr auto tokens_in_cell = static_cast<double>(count(cell));
    // A debt beyond what training has seen would ask for tokens that no longer look like rock.
    constexpr double max_debt = 0.2;
    Array3<CellCondition> conditions(grid.shape());
    for_each_point(grid.shape(), [&](Point at) {
        double unknown = 0;
        double owed = grid[at] * tokens_in_cell;
        for_each_point(Box{at * cell_tokens, at * cell_tokens + cell}, [&](Point token) {
            if (tokens[token] == unknown_token) {
                ++unknown;
            } else {
                owed -= code_porosity[tokens[token]];
            }
        });
        owed = unknown > 0 ? owed / unknown : grid[at];
        conditions[at] = {
            static_cast<float>(grid[at]),
            static_cast<float>(std::clamp(owed, grid[at] - max_debt, grid[at] + max_debt)),
            static_cast<float>(unknown / tokens_in_cell)};
    });
    return conditions;
}

std::vector<Window> sliding_windows(Shape tokens) {
    std::vector<Window> windows;
    for (const Span& z : spans_along(tokens.z)) {
        for (const Span& y : spans_along(tokens.y)) {
            for (const Span& x : spans_along(tokens.x)) {
                windows.push_back({{{z.begin, y.begin, x.begin}, {z.end, y.end, x.end}},
                                   {{z.core_begin, y.core_begin, x.core_begin},
                                    {z.core_end, y.core_end, x.core_end}}});
            }
        }
    }
    return windows;
}

} // namespace arenite
