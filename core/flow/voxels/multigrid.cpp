#include "flow/voxels/multigrid.h"

#include "base/disjoint_sets.h"

#include <Eigen/SparseCholesky>

namespace arenite {

namespace {

constexpr std::size_t direct_nodes = 3000;
constexpr float jacobi_damping = 0.8F;
/// A constant on each aggregate makes smooth errors look about twice as stiff as they are. The
/// W-cycle stays positive definite while this is under 2.
constexpr float overcorrection = 1.7F;

struct Aggregates {
    std::vector<int> of_node;
    std::vector<int> member_starts;
    std::vector<int> members;

    [[nodiscard]] std::size_t size() const { return member_starts.size() - 1; }
    [[nodiscard]] std::span<const int> members_of(std::size_t aggregate) const {
        return {members.data() + member_starts[aggregate],
                members.data() + member_starts[aggregate + 1]};
    }
};

/// Replaces `positions` by those of the aggregates.
Aggregates aggregate(const LaneMatrix& matrix, std::vector<NodePlace>& positions, const Job& job) {
    const int nodes = static_cast<int>(matrix.size());
    for (int node = 0; node < nodes; ++node) {
        auto& [at, resolved] = positions[node];
        at = {at.z / 2, at.y / 2, at.x / 2};
        // A cluster of pores that has shrunk to one node goes with the microporous rock around it.
        const auto linked = std::span(matrix.columns)
                                .subspan(matrix.row_starts[node],
                                         matrix.row_starts[node + 1] - matrix.row_starts[node]);
        resolved = resolved && std::ranges::any_of(
                                   linked, [&](int other) { return positions[other].resolved; });
    }
    DisjointSets pieces(nodes);
    for (int node = 0; node < nodes; ++node) {
        job.check();
        for (Index entry = matrix.row_starts[node]; entry < matrix.row_starts[node + 1]; ++entry) {
            const int other = matrix.columns[entry];
            if (other < node && positions[other] == positions[node]) {
                pieces.join(node, other);
            }
        }
    }
    Aggregates aggregates{std::vector<int>(nodes), {0}, std::vector<int>(nodes)};
    std::vector<NodePlace> coarse_positions;
    for (int node = 0; node < nodes; ++node) {
        job.check();
        if (pieces.find(node) == node) {
            aggregates.of_node[node] = static_cast<int>(coarse_positions.size());
            aggregates.member_starts.push_back(0);
            coarse_positions.push_back(positions[node]);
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
    positions = std::move(coarse_positions);
    return aggregates;
}

/// The Galerkin product, for a constant on each aggregate.
LaneMatrix coarsen(const LaneMatrix& fine, const Aggregates& aggregates, const Job& job) {
    LaneMatrix coarse;
    for (std::size_t row = 0; row < aggregates.size(); ++row) {
        job.check();
        Eigen::Array4d diagonal = Eigen::Array4d::Zero();
        for (const int node : aggregates.members_of(row)) {
            diagonal += fine.diagonal[node].cast<double>();
            for (Index entry = fine.row_starts[node]; entry < fine.row_starts[node + 1]; ++entry) {
                const int column = aggregates.of_node[fine.columns[entry]];
                if (std::cmp_equal(column, row)) {
                    diagonal -= fine.weights[entry].cast<double>();
                    continue;
                }
                const auto place = std::find(coarse.columns.begin() + coarse.row_starts.back(),
                                             coarse.columns.end(), column) -
                                   coarse.columns.begin();
                if (place == std::ssize(coarse.columns)) {
                    coarse.columns.push_back(column);
                    coarse.weights.emplace_back(Lanes::Zero());
                }
                coarse.weights[place] += fine.weights[entry];
            }
        }
        coarse.diagonal.emplace_back(diagonal.cast<float>());
        coarse.row_starts.push_back(std::ssize(coarse.columns));
    }
    return coarse;
}

Eigen::SparseMatrix<double> lane_of(const LaneMatrix& matrix, int lane) {
    const int size = static_cast<int>(matrix.size());
    std::vector<Eigen::Triplet<double>> entries;
    for (int row = 0; row < size; ++row) {
        const double diagonal = matrix.diagonal[row][lane];
        // The margin outweighs float rounding, which could make a nearly sealed pore indefinite.
        entries.emplace_back(row, row, diagonal > 0 ? diagonal * (1 + 1e-6) : 1);
        for (Index entry = matrix.row_starts[row]; entry < matrix.row_starts[row + 1]; ++entry) {
            entries.emplace_back(row, matrix.columns[entry], -matrix.weights[entry][lane]);
        }
    }
    Eigen::SparseMatrix<double> result(size, size);
    result.setFromTriplets(entries.begin(), entries.end());
    return result;
}

} // namespace

class Multigrid::Level {
public:
    Level(LaneMatrix fine, std::vector<NodePlace>& positions, const Job& job)
        : matrix(std::move(fine)), right_side(matrix.size()), solution(matrix.size()), job_(job),
          smoothed_(matrix.size()) {
        const bool one_box =
            std::ranges::count(positions, Zyx<int>{}, &NodePlace::at) == std::ssize(positions);
        if (matrix.size() <= direct_nodes || one_box) {
            for (int lane = 0; lane < 4; ++lane) {
                factors_[lane].compute(lane_of(matrix, lane));
            }
            return;
        }
        aggregates_ = aggregate(matrix, positions, job);
        coarser_ = std::make_unique<Level>(coarsen(matrix, aggregates_, job), positions, job);
        for (const Lanes& diagonal : matrix.diagonal) {
            relaxation_.emplace_back((diagonal > 0).select(jacobi_damping / diagonal, 0));
        }
    }

    void cycle() {
        if (!coarser_) {
            solve_directly();
            return;
        }
        parallel_nodes(matrix.size(), job_, [&](std::size_t node) {
            smoothed_[node] = relaxation_[node] * right_side[node];
        });
        parallel_nodes(aggregates_.size(), job_, [&](std::size_t coarse) {
            Lanes sum = Lanes::Zero();
            for (const int node : aggregates_.members_of(coarse)) {
                sum += right_side[node] - matrix.row_times(node, smoothed_);
            }
            coarser_->right_side[coarse] = sum;
        });
        // Where the graph hardly shrinks, a second visit would double the work at each level.
        if (coarser_->coarser_ && 3 * aggregates_.size() < matrix.size()) {
            coarser_->cycle_twice();
        } else {
            coarser_->cycle();
        }
        const float factor =
            coarser_->coarser_ && 3 * aggregates_.size() >= matrix.size() ? 1 : overcorrection;
        parallel_nodes(matrix.size(), job_, [&](std::size_t node) {
            smoothed_[node] += (relaxation_[node] > 0).cast<float>() * factor *
                               coarser_->solution[aggregates_.of_node[node]];
        });
        parallel_nodes(matrix.size(), job_, [&](std::size_t node) {
            solution[node] =
                smoothed_[node] +
                relaxation_[node] * (right_side[node] - matrix.row_times(node, smoothed_));
        });
    }

    LaneMatrix matrix;
    std::vector<Lanes> right_side;
    std::vector<Lanes> solution;

private:
    void cycle_twice() {
        cycle();
        first_visit_ = solution;
        parallel_nodes(matrix.size(), job_, [&](std::size_t node) {
            right_side[node] -= matrix.row_times(node, first_visit_);
        });
        cycle();
        parallel_nodes(matrix.size(), job_,
                       [&](std::size_t node) { solution[node] += first_visit_[node]; });
    }

    void solve_directly() {
        const auto size = static_cast<Index>(matrix.size());
        const Eigen::Map<const Eigen::Matrix4Xf> sides(right_side[0].data(), 4, size);
        Eigen::Map<Eigen::Matrix4Xf> results(solution[0].data(), 4, size);
        tbb::parallel_for(0, 4, [&](int lane) {
            const Eigen::VectorXd side = sides.row(lane).cast<double>();
            const Eigen::VectorXd result = factors_[lane].solve(side);
            results.row(lane) = result.cast<float>();
        });
    }

    Job job_;
    std::vector<Lanes> smoothed_;
    std::vector<Lanes> first_visit_;
    std::vector<Lanes> relaxation_;
    Aggregates aggregates_;
    std::unique_ptr<Level> coarser_;
    std::array<Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>, 4> factors_;
};

Multigrid::Multigrid(LaneMatrix matrix, std::vector<NodePlace> positions, const Job& job)
    : finest_(std::make_unique<Level>(std::move(matrix), positions, job)) {}

Multigrid::~Multigrid() = default;

const LaneMatrix& Multigrid::matrix() const {
    return finest_->matrix;
}

std::vector<Lanes>& Multigrid::right_side() {
    return finest_->right_side;
}

const std::vector<Lanes>& Multigrid::solve() {
    finest_->cycle();
    return finest_->solution;
}

} // namespace arenite
