#include "flow/network/approximate_cholesky.h"

#include "base/random.h"

#include <numeric>

namespace arenite {

namespace {

/// Nodes with few links go first, since one with two or fewer is eliminated exactly. Ties keep
/// their order, which is the order in space, so that a large network is walked within the cache.
std::vector<int> rank_nodes(int nodes, const std::vector<Conductor>& conductors) {
    std::vector<int> degrees(nodes);
    for (const Conductor& link : conductors) {
        for (const int node : {link.first, link.second}) {
            if (node >= 0) {
                ++degrees[node];
            }
        }
    }
    std::vector<int> next_rank(nodes > 0 ? std::ranges::max(degrees) + 1 : 0);
    for (const int degree : degrees) {
        ++next_rank[degree];
    }
    std::exclusive_scan(next_rank.begin(), next_rank.end(), next_rank.begin(), 0);
    std::vector<int> ranks(nodes);
    std::ranges::transform(degrees, ranks.begin(), [&](int degree) { return next_rank[degree]++; });
    return ranks;
}

} // namespace

ApproximateCholesky::ApproximateCholesky(int nodes, const std::vector<Conductor>& conductors)
    : ranks_(rank_nodes(nodes, conductors)), starts_{0} {
    Random random(0);

    // A link is listed at the end that goes first. The held nodes are one, of the last rank.
    std::vector<std::vector<Share>> links(nodes + 1);
    const auto add = [&](int a, int b, double conductance) {
        if (a != b) {
            links[std::min(a, b)].push_back({std::max(a, b), conductance});
        }
    };
    const auto rank_of = [&](int node) { return node < 0 ? nodes : ranks_[node]; };
    for (const Conductor& link : conductors) {
        add(rank_of(link.first), rank_of(link.second), link.conductance);
    }

    std::vector<Share> star;
    std::vector<double> from_here;
    for (int rank = 0; rank < nodes; ++rank) {
        std::vector<Share> listed = std::move(links[rank]);
        std::ranges::sort(listed, {}, &Share::rank);
        star.clear();
        for (const Share& link : listed) {
            if (star.empty() || star.back().rank != link.rank) {
                star.push_back({link.rank, 0});
            }
            star.back().value += link.value;
        }
        std::ranges::sort(star, {}, &Share::value);
        from_here.assign(star.size() + 1, 0);
        for (std::size_t arm = star.size(); arm-- > 0;) {
            from_here[arm] = from_here[arm + 1] + star[arm].value;
        }
        const double total = from_here[0];
        for (std::size_t arm = 0; arm < star.size(); ++arm) {
            shares_.push_back({star[arm].rank, star[arm].value / total});
            if (arm + 1 < star.size()) {
                // One stronger arm, drawn in proportion to its conductance, takes the whole link.
                const double draw = random.uniform() * from_here[arm + 1];
                std::size_t other = star.size() - 1;
                for (; other > arm + 1 && from_here[other] < draw; --other) {
                }
                add(star[arm].rank, star[other].rank, star[arm].value * from_here[arm + 1] / total);
            }
        }
        pivots_.push_back(total);
        starts_.push_back(shares_.size());
    }
}

Eigen::VectorXd ApproximateCholesky::solve(const Eigen::VectorXd& side) const {
    const Index nodes = side.size();
    Eigen::VectorXd values = Eigen::VectorXd::Zero(nodes + 1);
    values(ranks_) = side;
    for (Index rank = 0; rank < nodes; ++rank) {
        const double passed_on = values[rank];
        for (std::size_t entry = starts_[rank]; entry < starts_[rank + 1]; ++entry) {
            values[shares_[entry].rank] += shares_[entry].value * passed_on;
        }
    }
    values[nodes] = 0;
    for (Index rank = nodes - 1; rank >= 0; --rank) {
        double value = values[rank] / pivots_[rank];
        for (std::size_t entry = starts_[rank]; entry < starts_[rank + 1]; ++entry) {
            value += shares_[entry].value * values[shares_[entry].rank];
        }
        values[rank] = value;
    }
    return values(ranks_);
}

} // namespace arenite
