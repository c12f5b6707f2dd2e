#include "flow/displacement/network_fluids.h"

#include "morphology/parallel.h"

#include <numeric>
#include <ranges>

namespace arenite {

namespace {

/// The voxels of one pore and one class of thickness, which change their fluid together.
struct Shell {
    int pore;
    int thickness_class;
    /// In how many of the displacement's states it holds gas.
    int states_with_gas;
};

/// Every step's state, and at last the end's, whose curvature may be higher than any event's.
State state_after(const Displacement& order, int step) {
    return step > order.end.step ? order.end : order.after(step);
}

template <typename Displacing>
std::vector<Shell> shells_of(const Displacing& displacing, Process process, const Job& job) {
    const Medium& medium = displacing.medium();
    const int states = displacing.order().end.step + 2;
    const auto steps = std::views::iota(0, states);
    return parallel_collect(std::ssize(medium.network().pores), job, [&](Index index) {
        const auto pore = static_cast<int>(index);
        const ThicknessCounts& counts = medium.network().thickness[pore];
        std::vector<Shell> shells;
        double thicker = medium.volume(pore);
        for (int each = 0; each < std::ssize(counts); ++each) {
            // A shell counts as gas once the pore's gas fills half of it.
            thicker -= counts[each];
            const double needed = (thicker + counts[each] / 2) / medium.volume(pore);
            const bool drains = process == Process::drainage;
            const auto change = static_cast<int>(
                std::ranges::partition_point(
                    steps,
                    [&](int step) {
                        return (displacing.occupancy(pore, state_after(displacing.order(), step))
                                    .gas >= needed) != drains;
                    }) -
                steps.begin());
            const bool trapped = !drains && change == states;
            shells.push_back({pore, each,
                              trapped  ? trapped_rank
                              : drains ? states - change
                                       : change});
        }
        return shells;
    });
}

} // namespace

GasRanks network_gas_ranks(const PoreMask& pores, const ExtractedNetwork& extracted,
                           const NetworkFlood& flood, Process process, const Job& job) {
    const Drainage& drainage = flood.drainage();
    std::vector<Shell> shells = process == Process::drainage
                                    ? shells_of(drainage, process, job)
                                    : shells_of(flood.imbibe(drainage.order().end), process, job);
    std::ranges::sort(shells, {}, [](const Shell& shell) {
        return std::tuple(shell.states_with_gas, shell.thickness_class, shell.pore);
    });
    const PoreNetwork& network = extracted.network;
    std::vector<std::size_t> starts{0};
    for (std::size_t pore = 0; pore < network.pores.size(); ++pore) {
        starts.push_back(starts.back() + network.thickness[pore].size());
    }
    std::vector<int> of_shell(shells.size());
    for (int rank = 1; const auto [pore, thickness_class, states] : shells) {
        of_shell[starts[pore] + thickness_class] =
            states == 0 || states == trapped_rank ? states : rank++;
    }
    GasRanks ranks(pores.shape());
    for (Index voxel = 0, number = 0; voxel < pores.size(); ++voxel) {
        if (pores[voxel] != 0) {
            ranks[voxel] = of_shell[starts[extracted.pore_of_voxel[number]] +
                                    extracted.thickness_class_of_voxel[number]];
            ++number;
        }
    }
    return ranks;
}

} // namespace arenite
