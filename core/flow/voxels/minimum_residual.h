#pragma once

#include "flow/voxels/stokes_system.h"

namespace arenite {

/// Preconditioned MINRES (Paige and Saunders 1975) in single precision, for a correction to a
/// solution that is kept in double. Each refine() adds the one to the other, and measures the
/// residual afresh, so rounding can slow it but not falsify it.
class MinimumResidual {
public:
    explicit MinimumResidual(StokesSystem& system);

    void iterate();
    void refine();

    /// In the preconditioner's norm. It is an estimate, but for just after refine().
    [[nodiscard]] double residual() const { return std::abs(state_.residual); }
    /// Whether it has fallen as far since refine() as single precision can follow.
    [[nodiscard]] bool is_spent() const { return residual() < 1e-5 * state_.first_residual; }
    /// The inflow and the outflow.
    [[nodiscard]] Eigen::Array2d end_flows() const;

    // These are as of the last refine().
    [[nodiscard]] double flow() const { return flow_; }
    [[nodiscard]] const std::vector<StokesSystem::Exact>& solution() const { return solution_; }

private:
    /// The scalars of the recurrence. Lanczos vectors and directions are left unscaled.
    struct State {
        double first_residual = 0;
        double residual = first_residual;
        double norm = first_residual;
        double old_norm = 1;
        double cosine = 1;
        double old_cosine = 1;
        double sine = 0;
        double old_sine = 0;
        /// What the two directions are to be divided by.
        double pivot = 1;
        double old_pivot = 1;
        /// The multiple of the last direction that the correction still lacks. It is added in the
        /// next pass over the fields, which saves one.
        double step = 0;
    };

    StokesSystem& system_;
    std::vector<StokesSystem::Exact> solution_;
    LaneField correction_;
    LaneField basis_;
    LaneField old_basis_;
    LaneField search_;
    LaneField direction_;
    LaneField old_direction_;
    State state_;
    double flow_ = 0;
};

} // namespace arenite
