#pragma once

#include "flow/voxels/aggregation.h"

#include <memory>

namespace arenite {

/// A symmetric, positive definite approximation of a VoxelMatrix's inverse: one W-cycle of
/// aggregation multigrid, with red-black Gauss-Seidel on the voxels and Jacobi above them.
class Multigrid {
public:
    /// The matrix must outlive it. `job` can also cancel a later solve().
    Multigrid(const VoxelMatrix& matrix, std::vector<NodePlace> places, const Job& job);
    ~Multigrid();

    /// Gives the solution times the matrix's scales.
    void solve(const LaneField& right_side, LaneField& scaled);

private:
    class Level;

    const VoxelMatrix& matrix_;
    Job job_;
    Aggregates aggregates_;
    std::unique_ptr<Level> coarser_;
};

} // namespace arenite
