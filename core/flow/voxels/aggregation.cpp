#include "flow/voxels/aggregation.h"
#include "base/disjoint_sets.h"

#include <numeric>

namespace arenite {
namespace {

template <typename Visit>
void for_each_link(const LaneMatrix& matrix, int node, const Visit& visit) {
    for (Index entry = matrix.row_starts[node]; entry < matrix.row_starts[node + 1]; ++entry) {
        visit(matrix.columns[entry], [&] { return matrix.weights[entry]; });
    }
}

template <typename Visit>
void for_each_link(const VoxelMatrix& matrix, int node, const Visit& visit) {
    for (const int other : matrix.neighbours[node]) {
        if (std::cmp_less(other, matrix.size())) {
            visit(other,
                  [&]() -> Lanes { return matrix.open_scale(node) * matrix.open_scale(other); });
        }
    }
}

Eigen::Array4d diagonal_of(const LaneMatrix& matrix, int node) {
    return matrix.diagonal[node].cast<double>();
}

Eigen::Array4d diagonal_of(const VoxelMatrix& matrix, int node) {
    const Lanes& own = matrix.diagonal[node];
    return (own < VoxelMatrix::closed).select(own, 0).cast<double>() *
           matrix.scale(node).cast<double>().square();
}

template <typename Matrix>
Aggregates aggregate(const Matrix& matrix, std::vector<NodePlace>& places, const Job& job) {
    const int nodes = static_cast<int>(matrix.size());
    for (int node = 0; node < nodes; ++node) {
        NodePlace& place = places[node];
        place.at = {place.at.z / 2, place.at.y / 2, place.at.x / 2};
        // A cluster of pores that has shrunk to one node goes with the microporous rock around it.
        bool beside_pore = false;
        for_each_link(matrix, node, [&](int other, const auto&) {
            beside_pore = beside_pore || places[other].resolved;
        });
        place.resolved = place.resolved && beside_pore;
    }
    DisjointSets pieces(nodes);
    for (int node = 0; node < nodes; ++node) {
        job.check();
        for_each_link(matrix, node, [&](int other, const auto&) {
            if (other < node && places[other] == places[node]) {
                pieces.join(node, other);
            }
        });
    }
    Aggregates aggregates{std::vector<int>(nodes), {0}, std::vector<int>(nodes)};
    std::vector<NodePlace> coarse_places;
    for (int node = 0; node < nodes; ++node) {
        job.check();
        if (pieces.find(node) == node) {
            aggregates.of_node[node] = static_cast<int>(coarse_places.size());
            aggregates.member_starts.push_back(0);
            coarse_places.push_back(places[node]);
        }
        aggregates.of_node[node] = aggregates.of_node[pieces.find(node)];
        ++aggregates.member_starts[aggregates.of_node[node] + 1];
    }
    std::vector<int>& starts = aggregates.member_starts;
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> next = starts;
    for (int node = 0; node < nodes; ++node) {
        aggregates.members[next[aggregates.of_node[node]]++] = node;
    }
    places = std::move(coarse_places);
    return aggregates;
}

template <typename Matrix>
LaneMatrix galerkin_product(const Matrix& fine, const Aggregates& aggregates, const Job& job) {
    LaneMatrix coarse;
    // Only what is filled takes memory, and nothing is then copied to make room.
    coarse.columns.reserve(7 * aggregates.size());
    coarse.weights.reserve(7 * aggregates.size());
    coarse.diagonal.reserve(aggregates.size());
    for (std::size_t row = 0; row < aggregates.size(); ++row) {
        job.check();
        Eigen::Array4d diagonal = Eigen::Array4d::Zero();
        for (const int node : aggregates.members_of(row)) {
            diagonal += diagonal_of(fine, node);
            for_each_link(fine, node, [&](int other, const auto& weights) {
                const int column = aggregates.of_node[other];
                if (std::cmp_equal(column, row)) {
                    diagonal -= weights().template cast<double>();
                    return;
                }
                const auto place = std::find(coarse.columns.begin() + coarse.row_starts.back(),
                                             coarse.columns.end(), column) -
                                   coarse.columns.begin();
                if (place == std::ssize(coarse.columns)) {
                    coarse.columns.push_back(column);
                    coarse.weights.emplace_back(Lanes::Zero());
                }
                coarse.weights[place] += weights();
            });
        }
        coarse.diagonal.emplace_back(diagonal.cast<float>());
        coarse.row_starts.push_back(std::ssize(coarse.columns));
    }
    return coarse;
}

} // namespace

LaneMatrix coarsen(const VoxelMatrix& fine, std::vector<NodePlace>& places, Aggregates& aggregates,
                   const Job& job) {
    aggregates = aggregate(fine, places, job);
    return galerkin_product(fine, aggregates, job);
}

LaneMatrix coarsen(const LaneMatrix& fine, std::vector<NodePlace>& places, Aggregates& aggregates,
                   const Job& job) {
    aggregates = aggregate(fine, places, job);
    return galerkin_product(fine, aggregates, job);
}

} // namespace arenite
