#include "generator/networks/selection.h"

namespace arenite {
namespace {

/// As floats, which are compared and added several times as fast as truth values.
Tensor mark_above(const Tensor& rows, const std::vector<float>& levels) {
    Tensor marks = torch::empty_like(rows);
    return at::gt_out(marks, rows, at::tensor(levels).to(rows.device()).unsqueeze(1));
}

std::vector<Index> row_sums(const Tensor& marks) {
    const Tensor sums = marks.sum(1).cpu().to(torch::kLong);
    return {sums.data_ptr<Index>(), sums.data_ptr<Index>() + sums.numel()};
}

} // namespace

std::vector<Index> count_above(const Tensor& rows, float level) {
    return row_sums(mark_above(rows, {level}));
}

float Selection::Bracket::guess(int round) const {
    if (low == high) {
        return low;
    }
    if (std::isinf(low) || std::isinf(high)) {
        return round == 0        ? 0
               : std::isinf(low) ? std::min(4 * high, -0.25F)
                                 : std::max(4 * low, 0.25F);
    }
    // The count is nearly linear in the level. Where it has proved not to be, halving is surer.
    const float share =
        static_cast<float>(above_low - wanted) / static_cast<float>(above_low - above_high);
    return std::lerp(low, high, round < 14 ? std::clamp(share, 0.02F, 0.98F) : 0.5F);
}

Selection::Selection(Tensor rows, std::span<const Index> wanted) : rows_(std::move(rows)) {
    constexpr int rounds = 50; // by then, what is left between the two levels is tied
    for (const Index each : wanted) {
        brackets_.push_back({.wanted = each});
    }
    std::vector<float> levels(brackets_.size());
    const auto is_open = [](const Bracket& bracket) { return bracket.low != bracket.high; };
    for (int round = 0; round < rounds && std::ranges::any_of(brackets_, is_open); ++round) {
        std::ranges::transform(brackets_, levels.begin(),
                               [&](const Bracket& bracket) { return bracket.guess(round); });
        const std::vector<Index> above = row_sums(mark_above(rows_, levels));
        for (std::size_t row = 0; Bracket& bracket : brackets_) {
            if (above[row] >= bracket.wanted) {
                bracket.low = levels[row];
                bracket.above_low = above[row];
            }
            if (above[row] <= bracket.wanted) {
                bracket.high = levels[row];
                bracket.above_high = above[row];
            }
            ++row;
        }
    }
}

Tensor Selection::mask() const {
    std::vector<float> levels(brackets_.size());
    std::ranges::transform(brackets_, levels.begin(), &Bracket::high);
    const Tensor marks = mark_above(rows_, levels);
    for (Index row = 0; const Bracket& bracket : brackets_) {
        if (const Index lacking = bracket.wanted - bracket.above_high; lacking > 0) {
            const Tensor tied = (rows_[row] > bracket.low) & (marks[row] == 0);
            marks[row].masked_fill_(tied & (tied.cumsum(0) <= lacking), 1);
        }
        ++row;
    }
    return marks.to(torch::kByte);
}

} // namespace arenite
