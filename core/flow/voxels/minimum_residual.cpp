#include "flow/voxels/minimum_residual.h"

#include <cmath>

namespace arenite {

MinimumResidual::MinimumResidual(StokesSystem& system)
    : system_(system), solution_(system.first_guess()) {
    for (LaneField* field :
         {&correction_, &basis_, &old_basis_, &search_, &direction_, &old_direction_}) {
        system.job().check();
        field->assign(system.nodes() + 1, Lanes::Zero());
    }
    refine();
}

void MinimumResidual::refine() {
    parallel_nodes(0, system_.nodes(), system_.job(), [&](std::size_t node) {
        solution_[node] +=
            correction_[node].cast<double>() + state_.step * direction_[node].cast<double>();
        correction_[node] = old_basis_[node] = direction_[node] = old_direction_[node] =
            Lanes::Zero();
    });
    flow_ = system_.find_residual(solution_, basis_);
    state_ = {std::sqrt(std::max(system_.precondition(basis_, search_), 0.0))};
}

void MinimumResidual::iterate() {
    State& now = state_;
    const auto inverse_norm = static_cast<float>(1 / now.norm);
    const double diagonal =
        system_.apply(search_, inverse_norm, static_cast<float>(-now.norm / now.old_norm),
                      old_basis_) /
        (now.norm * now.norm);

    // A Givens rotation extends the QR factors of the tridiagonal Lanczos matrix.
    const double lead = now.cosine * diagonal - now.old_cosine * now.sine * now.norm;
    const auto above = static_cast<float>(
        (now.sine * diagonal + now.old_cosine * now.cosine * now.norm) / now.pivot);
    const auto two_above = static_cast<float>(now.old_sine * now.norm / now.old_pivot);
    const auto along_basis = static_cast<float>(diagonal / now.norm);
    const auto step = static_cast<float>(now.step);
    parallel_nodes(0, system_.nodes(), system_.job(), [=, this](std::size_t node) {
        old_basis_[node] -= along_basis * basis_[node];
        old_direction_[node] = inverse_norm * search_[node] - two_above * old_direction_[node] -
                               above * direction_[node];
        correction_[node] += step * direction_[node];
    });
    std::swap(basis_, old_basis_);
    std::swap(direction_, old_direction_);

    now.old_norm =
        std::exchange(now.norm, std::sqrt(std::max(system_.precondition(basis_, search_), 0.0)));
    now.old_pivot = std::exchange(now.pivot, std::hypot(lead, now.norm));
    now.old_cosine = std::exchange(now.cosine, lead / now.pivot);
    now.old_sine = std::exchange(now.sine, now.norm / now.pivot);
    now.step = now.cosine * now.residual / now.pivot;
    now.residual *= -now.sine;
}

Eigen::Array2d MinimumResidual::end_flows() const {
    return system_.end_flows(solution_) + system_.end_flows(correction_) +
           state_.step * system_.end_flows(direction_);
}

} // namespace arenite
