#include "flow/conduction.h"

#include "base/disjoint_sets.h"

#include <Eigen/SparseCholesky>

namespace arenite {

namespace {

constexpr int dry = -1;

/// Numbers the pores of clusters that touch both reservoirs. No other carries flow, and those
/// that touch neither would make the matrix singular.
std::vector<int> number_flowing_pores(const PoreNetwork& network,
                                      std::span<const double> conductances, int& unknowns) {
    DisjointSets clusters(network.pores.size());
    for (std::size_t throat = 0; throat < conductances.size(); ++throat) {
        const auto [a, b] = network.throats[throat].pores;
        if (conductances[throat] > 0 && a >= 0 && b >= 0) {
            clusters.join(a, b);
        }
    }
    std::vector<int> reservoirs(network.pores.size());
    for (std::size_t throat = 0; throat < conductances.size(); ++throat) {
        const auto [reservoir, pore] = std::ranges::minmax(network.throats[throat].pores);
        if (conductances[throat] > 0 && reservoir < 0 && pore >= 0) {
            reservoirs[clusters.find(pore)] |= reservoir == inlet ? 1 : 2;
        }
    }
    std::vector<int> numbers(network.pores.size());
    for (int pore = 0; pore < std::ssize(numbers); ++pore) {
        numbers[pore] = reservoirs[clusters.find(pore)] == 3 ? unknowns++ : dry;
    }
    return numbers;
}

} // namespace

Conduction conduct(const PoreNetwork& network, std::span<const double> conductances) {
    int unknowns = 0;
    const std::vector<int> numbers = number_flowing_pores(network, conductances, unknowns);
    const auto flows = [&](std::size_t throat) {
        return conductances[throat] > 0 &&
               std::ranges::all_of(network.throats[throat].pores,
                                   [&](int pore) { return pore < 0 || numbers[pore] != dry; });
    };

    std::vector<Eigen::Triplet<double>> entries;
    Eigen::VectorXd feed = Eigen::VectorXd::Zero(unknowns);
    for (std::size_t throat = 0; throat < conductances.size(); ++throat) {
        const auto [a, b] = network.throats[throat].pores;
        for (const auto& [pore, other] : {std::pair(a, b), std::pair(b, a)}) {
            if (pore >= 0 && flows(throat)) {
                entries.emplace_back(numbers[pore], numbers[pore], conductances[throat]);
                if (other >= 0) {
                    entries.emplace_back(numbers[pore], numbers[other], -conductances[throat]);
                }
                feed[numbers[pore]] += other == inlet ? conductances[throat] : 0;
            }
        }
    }
    Eigen::SparseMatrix<double> matrix(unknowns, unknowns);
    matrix.setFromTriplets(entries.begin(), entries.end());
    const Eigen::VectorXd potentials =
        Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(matrix).solve(feed);

    const auto potential = [&](int pore) {
        return pore >= 0 ? potentials[numbers[pore]] : pore == inlet ? 1.0 : 0.0;
    };
    Conduction result{.throat_flows = std::vector<double>(conductances.size())};
    for (std::size_t throat = 0; throat < conductances.size(); ++throat) {
        if (flows(throat)) {
            const auto [a, b] = network.throats[throat].pores;
            const double drop = potential(a) - potential(b);
            result.throat_flows[throat] = conductances[throat] * drop;
            result.flow += conductances[throat] * drop * drop;
        }
    }
    return result;
}

} // namespace arenite
