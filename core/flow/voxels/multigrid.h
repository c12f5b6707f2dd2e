#pragma once

#include "base/array3.h"
#include "base/job.h"

#include <Eigen/Core>
#include <memory>
#include <tbb/parallel_for.h>

namespace arenite {

/// Four unknowns at a node, which the processor treats as one vector.
using Lanes = Eigen::Array4f;

template <typename Work>
void parallel_nodes(std::size_t nodes, const Job& job, const Work& work) {
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, nodes, 4096), [&](const auto& range) {
        job.check();
        for (std::size_t node = range.begin(); node < range.end(); ++node) {
            work(node);
        }
    });
}

/// Four independent diffusion operators on one graph: (A x)ᵢ = diagonalᵢ xᵢ − Σ weightᵢⱼ xⱼ. A
/// lane whose diagonal is zero has no unknown at that node, and no weights.
struct LaneMatrix {
    std::vector<Index> row_starts{0};
    std::vector<int> columns;
    std::vector<Lanes> weights;
    std::vector<Lanes> diagonal;

    [[nodiscard]] std::size_t size() const { return diagonal.size(); }

    template <typename Value>
    [[nodiscard]] Value row_times(std::size_t row, const std::vector<Value>& x) const {
        using Scalar = Value::Scalar;
        Value sum = diagonal[row].cast<Scalar>() * x[row];
        for (Index entry = row_starts[row]; entry < row_starts[row + 1]; ++entry) {
            sum -= weights[entry].cast<Scalar>() * x[columns[entry]];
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

/// A symmetric, positive definite approximation of a LaneMatrix's inverse: one W-cycle of
/// aggregation multigrid. An aggregate is a connected piece of a box of 2³ nodes, so that no
/// coarse node joins two pores through a grain.
class Multigrid {
public:
    /// `job` can also cancel a later solve().
    Multigrid(LaneMatrix matrix, std::vector<NodePlace> positions, const Job& job);
    ~Multigrid();

    [[nodiscard]] const LaneMatrix& matrix() const;

    /// Fill this, then call solve(), whose result lasts until the next call.
    std::vector<Lanes>& right_side();
    const std::vector<Lanes>& solve();

private:
    class Level;
    std::unique_ptr<Level> finest_;
};

} // namespace arenite
