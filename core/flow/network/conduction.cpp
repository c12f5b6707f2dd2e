#include "flow/network/conduction.h"

#include "base/disjoint_sets.h"
#include "flow/network/approximate_cholesky.h"
#include "flow/network/network.h"

#include <stdexcept>
#include <utility>

namespace arenite {

namespace {

constexpr int dry = -3;

/// Numbers the pores of clusters that touch both reservoirs. No other carries flow, and those
/// that touch neither would make the matrix singular.
std::vector<int> number_flowing_pores(std::size_t pores, std::span<const Conductor> conduits,
                                      int& unknowns) {
    DisjointSets clusters(pores);
    for (const auto& [a, b, conductance] : conduits) {
        if (conductance > 0 && a >= 0 && b >= 0) {
            clusters.join(a, b);
        }
    }
    std::vector<int> reservoirs(pores);
    for (const auto& [a, b, conductance] : conduits) {
        const auto [reservoir, pore] = std::minmax(a, b);
        if (conductance > 0 && reservoir < 0 && pore >= 0) {
            reservoirs[clusters.find(pore)] |= reservoir == inlet ? 1 : 2;
        }
    }
    std::vector<int> numbers(pores);
    for (int pore = 0; pore < std::ssize(numbers); ++pore) {
        numbers[pore] = reservoirs[clusters.find(pore)] == 3 ? unknowns++ : dry;
    }
    return numbers;
}

/// The potential drops along the conductors, by preconditioned conjugate gradients. Working with
/// drops, and never with an assembled diagonal, keeps a film's flow beside a full throat's.
Eigen::ArrayXd solve_drops(int nodes, const std::vector<Conductor>& conductors) {
    // The error of the dissipation, which is the total flow, relative to it.
    constexpr double tolerance = 1e-10;
    // A small error in the dissipation can hide a large one in the flow through a wide throat.
    constexpr double mass_tolerance = 1e-4;
    constexpr int max_iterations = 1000;
    const Index size = std::ssize(conductors);
    Eigen::ArrayXd conductances(size);
    Eigen::ArrayXd drops(size);
    for (Index link = 0; link < size; ++link) {
        const auto& [first, second, conductance] = conductors[link];
        conductances[link] = conductance;
        drops[link] = (first == inlet ? 1 : 0) - (second == inlet ? 1 : 0);
    }
    // The reservoirs' numbers are −1 and −2, so node n has place n + 2.
    Eigen::VectorXd padded = Eigen::VectorXd::Zero(nodes + 2);
    const auto net_inflow = [&] {
        padded.setZero();
        for (Index link = 0; link < size; ++link) {
            padded[conductors[link].first + 2] -= conductances[link] * drops[link];
            padded[conductors[link].second + 2] += conductances[link] * drops[link];
        }
        return Eigen::VectorXd(padded.tail(nodes));
    };

    const ApproximateCholesky preconditioner(nodes, conductors);
    Eigen::ArrayXd direction = Eigen::ArrayXd::Zero(size);
    double old_error = 1;
    for (int iteration = 0; iteration < max_iterations; ++iteration) {
        const Eigen::VectorXd residual = net_inflow();
        padded << 0, 0, preconditioner.solve(residual);
        const double error = residual.dot(padded.tail(nodes));
        const double flow = (conductances * drops.square()).sum();
        if (error <= tolerance * flow &&
            residual.lpNorm<Eigen::Infinity>() <= mass_tolerance * flow) {
            return drops;
        }
        const double memory = error / std::exchange(old_error, error);
        for (Index link = 0; link < size; ++link) {
            direction[link] = memory * direction[link] + padded[conductors[link].first + 2] -
                              padded[conductors[link].second + 2];
        }
        drops += error / (conductances * direction.square()).sum() * direction;
    }
    throw std::runtime_error("The network's pressures did not converge.");
}

} // namespace

Conduction conduct(std::size_t pores, std::span<const Conductor> conduits) {
    int unknowns = 0;
    const std::vector<int> numbers = number_flowing_pores(pores, conduits, unknowns);
    const auto node_of = [&](int pore) { return pore < 0 ? pore : numbers[pore]; };
    std::vector<Conductor> conductors;
    std::vector<std::size_t> throats;
    for (std::size_t throat = 0; throat < conduits.size(); ++throat) {
        const auto [a, b, conductance] = conduits[throat];
        if (conductance > 0 && node_of(a) != dry && node_of(b) != dry) {
            conductors.push_back({node_of(a), node_of(b), conductance});
            throats.push_back(throat);
        }
    }
    const Eigen::ArrayXd drops = solve_drops(unknowns, conductors);
    Conduction result{.throat_flows = std::vector<double>(conduits.size())};
    for (Index link = 0; link < drops.size(); ++link) {
        result.throat_flows[throats[link]] = conductors[link].conductance * drops[link];
        result.flow += result.throat_flows[throats[link]] * drops[link];
    }
    return result;
}

} // namespace arenite
