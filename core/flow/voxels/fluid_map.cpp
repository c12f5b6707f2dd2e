#include "flow/voxels/fluid_map.h"

#include "morphology/parallel.h"

#include <cmath>
#include <tbb/parallel_sort.h>

namespace arenite {

RankedPores::RankedPores(const GasRanks& ranks, const PoreMask& pores, const Box& box) {
    for_each_point(box, [&](Point at) {
        if (pores[at] != 0) {
            sorted_.push_back(ranks[at]);
        }
    });
    tbb::parallel_sort(sorted_, std::greater());
}

double RankedPores::gas_saturation(int rank) const {
    return static_cast<double>(std::ranges::upper_bound(sorted_, rank, std::greater()) -
                               sorted_.begin()) /
           static_cast<double>(sorted_.size());
}

int RankedPores::rank_at(double gas_saturation) const {
    const auto place =
        static_cast<std::size_t>(gas_saturation * static_cast<double>(sorted_.size()));
    const int with = std::max(sorted_[std::min(place, sorted_.size() - 1)], 1);
    const int without = with == trapped_rank ? with : with + 1;
    const auto miss = [&](int rank) {
        return std::abs(this->gas_saturation(rank) - gas_saturation);
    };
    return miss(without) < miss(with) ? without : with;
}

int RankedPores::next_below(int rank) const {
    const auto below = std::ranges::upper_bound(sorted_, rank, std::greater());
    return below != sorted_.end() ? std::max(*below, 1) : 1;
}

FluidMap::FluidMap(const GasRanks& ranks, const PoreMask& pores, const Box& box,
                   const BoundWater& bound, const Job& job)
    : stages_(ranks.shape()) {
    constexpr int steps = 250;
    const RankedPores ranked(ranks, pores, box);
    std::vector<int> lowest_ranks{trapped_rank};
    for (int step = 1; step <= steps; ++step) {
        lowest_ranks.push_back(step == steps ? 1
                                             : ranked.rank_at(static_cast<double>(step) / steps));
    }
    for (const int rank : lowest_ranks) {
        saturations.push_back(ranked.gas_saturation(rank) * (1 - bound.share));
    }
    const Index slice = strides(ranks.shape()).z;
    parallel_each(ranks.shape().z, job, [&](Index z) {
        for (Index voxel = z * slice; voxel < (z + 1) * slice; ++voxel) {
            stages_[voxel] = static_cast<std::uint8_t>(
                ranks[voxel] == 0
                    ? steps + 1
                    : std::ranges::lower_bound(lowest_ranks, ranks[voxel], std::greater()) -
                          lowest_ranks.begin());
        }
    });
}

Index FluidStages::stage_at(double gas_saturation) const {
    return std::ranges::min_element(saturations, {},
                                    [&](double each) { return std::abs(each - gas_saturation); }) -
           saturations.begin();
}

PoreMask FluidMap::gas_at(double gas_saturation) const {
    const auto stage = static_cast<std::uint8_t>(stage_at(gas_saturation));
    PoreMask gas(stages_.shape());
    std::ranges::transform(stages_.values(), gas.values().begin(),
                           [stage](std::uint8_t first) { return first <= stage; });
    return gas;
}

} // namespace arenite
