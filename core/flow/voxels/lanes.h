#pragma once

#include "base/array3.h"
#include "base/job.h"

#include <Eigen/Core>
#include <tbb/parallel_for.h>
#include <tbb/parallel_reduce.h>

namespace arenite {

/// Four unknowns at a node, which the processor treats as one vector.
using Lanes = Eigen::Array4f;
using LaneField = std::vector<Lanes>;

template <typename Work>
void parallel_nodes(std::size_t begin, std::size_t end, const Job& job, const Work& work) {
    tbb::parallel_for(tbb::blocked_range<std::size_t>(begin, end, 4096), [&](const auto& range) {
        job.check();
        for (std::size_t node = range.begin(); node < range.end(); ++node) {
            work(node);
        }
    });
}

/// The sum of all lanes of `term(node)`, in an order that does not depend on the number of threads.
template <typename Term>
double sum_over_nodes(std::size_t nodes, const Job& job, const Term& term) {
    return tbb::parallel_deterministic_reduce(
        tbb::blocked_range<std::size_t>(0, nodes, 16384), 0.0,
        [&](const auto& range, double start) {
            job.check();
            Eigen::Array4d sum = Eigen::Array4d::Zero();
            for (std::size_t node = range.begin(); node < range.end(); ++node) {
                sum += term(node).template cast<double>();
            }
            return start + sum.sum();
        },
        std::plus());
}

/// Four independent diffusion operators on voxels, with no stored weights: in each lane, the link
/// between two nodes has the product of their scales. For the values y = scale · x, a row is
/// diagonalᵢ yᵢ − Σ yⱼ.
///
/// The nodes of even z + y + x come first, so neither half has a link within itself. A field has
/// one more entry, which stays zero and stands for every neighbour that is missing.
struct VoxelMatrix {
    /// The diagonal of a lane that has no unknown at a node. Its value there is always zero.
    static constexpr float closed = std::numeric_limits<float>::infinity();

    /// Before and after the node along z, then y, then x.
    std::vector<std::array<int, 6>> neighbours;
    LaneField diagonal;
    /// Of the last lane. The others have 1.
    std::vector<float> last_scale;
    std::size_t even_nodes = 0;

    [[nodiscard]] std::size_t size() const { return diagonal.size(); }
    [[nodiscard]] Lanes scale(std::size_t node) const {
        return Lanes(1, 1, 1, 0) + Lanes(0, 0, 0, 1) * last_scale[node];
    }

    /// With 0 in the closed lanes.
    [[nodiscard]] Lanes open_scale(std::size_t node) const {
        return (diagonal[node] < closed).select(scale(node), Lanes::Zero());
    }

    template <typename Value>
    [[nodiscard]] Value sum_around(std::size_t node, const std::vector<Value>& field) const {
        const auto& next = neighbours[node];
        return (field[next[0]] + field[next[1]]) + (field[next[2]] + field[next[3]]) +
               (field[next[4]] + field[next[5]]);
    }
};

} // namespace arenite
