#include "flow/voxels/multigrid.h"

#include <Eigen/SparseCholesky>

namespace arenite {

namespace {

constexpr std::size_t direct_nodes = 3000;
constexpr float jacobi_damping = 0.8F;
/// A constant on each aggregate makes smooth errors look about twice as stiff as they are. The
/// W-cycle stays positive definite while this is under 2.
constexpr float overcorrection = 1.7F;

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
        coarser_ =
            std::make_unique<Level>(coarsen(matrix, positions, aggregates_, job), positions, job);
        for (const Lanes& diagonal : matrix.diagonal) {
            relaxation_.emplace_back((diagonal > 0).select(jacobi_damping / diagonal, 0));
        }
    }

    /// Solves for a level of `finer_nodes`, and returns the factor with which that is to take the
    /// solution.
    float correct(std::size_t finer_nodes) {
        // Where the graph hardly shrinks, a second visit would double the work at each level.
        const bool shrunk = 3 * matrix.size() < finer_nodes;
        coarser_&& shrunk ? cycle_twice() : cycle();
        return coarser_ && !shrunk ? 1 : overcorrection;
    }

    void cycle() {
        if (!coarser_) {
            solve_directly();
            return;
        }
        parallel_nodes(0, matrix.size(), job_, [&](std::size_t node) {
            smoothed_[node] = relaxation_[node] * right_side[node];
        });
        parallel_nodes(0, aggregates_.size(), job_, [&](std::size_t coarse) {
            Lanes sum = Lanes::Zero();
            for (const int node : aggregates_.members_of(coarse)) {
                sum += right_side[node] - matrix.row_times(node, smoothed_);
            }
            coarser_->right_side[coarse] = sum;
        });
        const float factor = coarser_->correct(matrix.size());
        parallel_nodes(0, matrix.size(), job_, [&](std::size_t node) {
            smoothed_[node] += (relaxation_[node] > 0).cast<float>() * factor *
                               coarser_->solution[aggregates_.of_node[node]];
        });
        parallel_nodes(0, matrix.size(), job_, [&](std::size_t node) {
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
        parallel_nodes(0, matrix.size(), job_, [&](std::size_t node) {
            right_side[node] -= matrix.row_times(node, first_visit_);
        });
        cycle();
        parallel_nodes(0, matrix.size(), job_,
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

Multigrid::Multigrid(const VoxelMatrix& matrix, std::vector<NodePlace> places, const Job& job)
    : matrix_(matrix), job_(job) {
    coarser_ = std::make_unique<Level>(coarsen(matrix, places, aggregates_, job), places, job);
}

Multigrid::~Multigrid() = default;

void Multigrid::solve(const LaneField& right_side, LaneField& scaled) {
    const std::size_t even = matrix_.even_nodes;
    const auto relax = [&](std::size_t node) {
        scaled[node] = (right_side[node] / matrix_.scale(node) + matrix_.sum_around(node, scaled)) /
                       matrix_.diagonal[node];
    };
    parallel_nodes(0, even, job_, [&](std::size_t node) {
        scaled[node] = right_side[node] / (matrix_.scale(node) * matrix_.diagonal[node]);
    });
    parallel_nodes(even, matrix_.size(), job_, relax);

    // The odd nodes now have no residual, and that of the even ones is what the odd ones add.

    parallel_nodes(0, aggregates_.size(), job_, [&](std::size_t coarse) {
        Lanes sum = Lanes::Zero();
        for (const int node : aggregates_.members_of(coarse)) {
            if (std::cmp_greater_equal(node, even)) {
                break;
            }
            sum += matrix_.open_scale(node) * matrix_.sum_around(node, scaled);
        }
        coarser_->right_side[coarse] = sum;
    });
    const float factor = coarser_->correct(matrix_.size());
    parallel_nodes(0, even, job_, [&, factor](std::size_t node) {
        scaled[node] +=
            factor * matrix_.open_scale(node) * coarser_->solution[aggregates_.of_node[node]];
    });
    parallel_nodes(even, matrix_.size(), job_, relax);
    parallel_nodes(0, even, job_, relax);
}

} // namespace arenite
