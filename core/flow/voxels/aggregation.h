#pragma once

#include "flow/voxels/lanes.h"

namespace arenite {

/// Four independent diffusion operators on one graph: (A x)ᵢ = diagonalᵢ xᵢ − Σ weightᵢⱼ xⱼ. A
/// lane whose diagonal is zero has no unknown at that node, and no weights.
struct LaneMatrix {
    std::vector<Index> row_starts{0};
    std::vector<int> columns;
    LaneField weights;
    LaneField diagonal;

    [[nodiscard]] std::size_t size() const { return diagonal.size(); }

    [[nodiscard]] Lanes row_times(std::size_t row, const LaneField& x) const {
        Lanes sum = diagonal[row] * x[row];
        for (Index entry = row_starts[row]; entry < row_starts[row + 1]; ++entry) {
            sum -= weights[entry] * x[columns[entry]];
        }
        return sum;
    }
};

struct NodePlace {
    Zyx<int> at;
    /// Resolved pores conduct far better than microporous rock, and are not joined with it.
    bool resolved = true;

    bool operator==(const NodePlace&) const = default;
};

/// An aggregate is a connected piece of a box of 2³ nodes, so that no coarse node joins two pores
/// through a grain.
struct Aggregates {
    std::vector<int> of_node;
    std::vector<int> member_starts;
    std::vector<int> members;

    [[nodiscard]] std::size_t size() const { return member_starts.size() - 1; }
    /// In rising order.
    [[nodiscard]] std::span<const int> members_of(std::size_t aggregate) const {
        return {members.data() + member_starts[aggregate],
                members.data() + member_starts[aggregate + 1]};
    }
};

/// The Galerkin product, for a constant on each aggregate. It finds the aggregates, and replaces
/// `places` by theirs.
LaneMatrix coarsen(const VoxelMatrix& fine, std::vector<NodePlace>& places, Aggregates& aggregates,
                   const Job& job);
LaneMatrix coarsen(const LaneMatrix& fine, std::vector<NodePlace>& places, Aggregates& aggregates,
                   const Job& job);

} // namespace arenite
