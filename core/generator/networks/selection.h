#pragma once

// Finds levels in rows of values, [row, value], by counting. That is all streams of comparisons,
// which suit a GPU and a processor's vector units alike, and takes about ten of them.

#include "generator/networks/layers.h"

namespace arenite {

std::vector<Index> count_above(const Tensor& rows, float level);

/// For each row, a level that has its wanted number of values above it. Ties leave a gap.
class Selection {
public:
    Selection(Tensor rows, std::span<const Index> wanted);

    [[nodiscard]] float level(std::size_t row) const { return brackets_.at(row).high; }

    /// 1 at just the wanted number of each row's highest values, as bytes. Of tied ones it takes
    /// the first.
    [[nodiscard]] Tensor mask() const;

private:
    struct Bracket {
        Index wanted = 0;
        float low = -std::numeric_limits<float>::infinity();
        float high = std::numeric_limits<float>::infinity();
        Index above_low = 0;
        Index above_high = 0;

        [[nodiscard]] float guess(int round) const;
    };

    Tensor rows_;
    std::vector<Bracket> brackets_;
};

} // namespace arenite
