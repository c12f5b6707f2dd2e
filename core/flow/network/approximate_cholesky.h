#pragma once

#include "flow/network/conduction.h"

#include <Eigen/Core>

namespace arenite {

/// A preconditioner for Kirchhoff's equations (Kyng and Sachdeva 2016; Gao, Kyng and Spielman
/// 2023). Eliminating a node would join all its neighbours to each other; a random tree with the
/// same expected conductances joins them instead. The cost stays nearly linear, and the contrast
/// between a full throat and a corner film, often 10⁸, does not slow convergence.
class ApproximateCholesky {
public:
    /// Every node must have a path to one that is held, here at zero.
    ApproximateCholesky(int nodes, const std::vector<Conductor>& conductors);

    [[nodiscard]] Eigen::VectorXd solve(const Eigen::VectorXd& side) const;

private:
    struct Share {
        int rank;
        double value;
    };

    /// Each node's place in the order of elimination.
    std::vector<int> ranks_;
    std::vector<double> pivots_;
    std::vector<std::size_t> starts_;
    std::vector<Share> shares_;
};

} // namespace arenite
