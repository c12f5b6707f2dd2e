#pragma once

#include "base/job.h"
#include "base/rock.h"

namespace arenite {

/// The clusters of pore voxels that are joined by faces.
class PoreClusters {
public:
    explicit PoreClusters(const PoreMask& pores, const Job& job = {});

    [[nodiscard]] Index count() const { return count_; }
    /// The number of voxels in clusters that touch both faces across `axis`.
    [[nodiscard]] Index spanning_voxels(Axis axis) const;
    /// Those voxels.
    [[nodiscard]] PoreMask spanning_pores(Axis axis) const;

private:
    /// Pore voxels in a line along x.
    struct Run {
        std::int32_t begin;
        std::int32_t end;
    };

    void find_runs(const PoreMask& pores, const Job& job);
    [[nodiscard]] bool spans(Index run, Axis axis) const;

    Shape shape_;
    std::vector<Run> runs_;
    std::vector<Index> row_starts_;
    /// For each run, two bits an axis: whether its cluster touches the near and the far face.
    std::vector<std::uint8_t> faces_;
    Index count_ = 0;
};

} // namespace arenite
