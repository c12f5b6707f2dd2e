#include "flow/network/watershed.h"

#include "base/disjoint_sets.h"
#include "morphology/parallel.h"

#include <atomic>
#include <cmath>
#include <tbb/parallel_sort.h>

namespace arenite {

namespace {

PoreRegions find_basins(const DistanceMap& distances, const Ascent& ascent, const PoreIndex& index,
                        const Job& job) {
    const Index slices = index.shape().z;
    // An entry is first the voxel uphill, then −1 − basin, and at last the basin.
    PoreRegions basins{std::vector<int>(index.size()), {}};
    std::vector<int>& links = basins.of_voxel;
    basins.peaks = parallel_collect(slices, job, [&](Index z) {
        std::vector<Peak> peaks;
        index.for_each_in_slice(z, [&](Point at, int number) {
            links[number] = index(ascent.uphill(at));
            if (links[number] == number) {
                peaks.push_back({at, std::sqrt(distances[at])});
            }
        });
        return peaks;
    });
    for (int basin = 0; basin < std::ssize(basins.peaks); ++basin) {
        links[index(basins.peaks[basin].at)] = -1 - basin;
    }
    parallel_each(slices, job, [&](Index z) {
        const auto link = [&](int voxel) { return std::atomic_ref(links[voxel]); };
        index.for_each_in_slice(z, [&](Point /*at*/, int number) {
            int end = number;
            while (end >= 0) {
                end = link(end).load(std::memory_order_relaxed);
            }
            for (int voxel = number; voxel >= 0;) {
                const int next = link(voxel).load(std::memory_order_relaxed);
                link(voxel).store(end, std::memory_order_relaxed);
                voxel = next;
            }
        });
    });
    std::ranges::transform(links, links.begin(), [](int link) { return -1 - link; });
    return basins;
}

struct Pass {
    int first;
    int second;
    int distance_squared;
};

void keep_widest(std::vector<Pass>& passes) {
    tbb::parallel_sort(passes, [](const Pass& a, const Pass& b) {
        return std::tie(a.first, a.second, b.distance_squared) <
               std::tie(b.first, b.second, a.distance_squared);
    });
    const auto repeats = std::ranges::unique(passes, [](const Pass& a, const Pass& b) {
        return a.first == b.first && a.second == b.second;
    });
    passes.erase(repeats.begin(), repeats.end());
    passes.shrink_to_fit();
}

/// The widest pass between each pair of basins that touch, widest first.
std::vector<Pass> find_passes(const DistanceMap& distances, const PoreIndex& index,
                              const PoreRegions& basins, const Job& job) {
    std::vector<Pass> passes = parallel_collect(index.shape().z, job, [&](Index z) {
        std::vector<Pass> found;
        for_each_boundary_face(z, distances, index, basins.of_voxel,
                               [&](Point at, Axis axis, int a, int b) {
                                   Point next = at;
                                   ++next[axis];
                                   found.push_back({std::min(a, b), std::max(a, b),
                                                    std::min(distances[at], distances[next])});
                               });
        keep_widest(found);
        return found;
    });
    keep_widest(passes);
    std::ranges::stable_sort(passes, std::greater(), &Pass::distance_squared);
    return passes;
}

bool are_one_pore(const Peak& a, const Peak& b, double pass) {
    // The half voxel allows for the roughness of a digital distance map.
    const bool no_constriction = pass + 0.5 >= 0.9 * std::min(a.distance, b.distance);
    // A long channel stays a chain of pores, because one node cannot carry its pressure drop.
    const Point apart = a.at - b.at;
    const bool close = std::hypot(apart.z, apart.y, apart.x) <= 1.5 * (a.distance + b.distance);
    return no_constriction && close;
}

} // namespace

PoreRegions find_regions(const DistanceMap& distances, const Ascent& ascent, const PoreIndex& index,
                         const Job& job) {
    PoreRegions regions = find_basins(distances, ascent, index, job);
    job.report(0.6);
    std::vector<Peak> peaks = std::exchange(regions.peaks, {});
    DisjointSets merged(peaks.size());
    for (const Pass& pass : find_passes(distances, index, regions, job)) {
        const int a = merged.find(pass.first);
        const int b = merged.find(pass.second);
        if (a != b && are_one_pore(peaks[a], peaks[b], std::sqrt(pass.distance_squared))) {
            merged.join(a, b);
            peaks[merged.find(a)] = peaks[a].distance >= peaks[b].distance ? peaks[a] : peaks[b];
        }
    }

    std::vector<int> region_of_basin(peaks.size());
    for (int basin = 0; basin < std::ssize(peaks); ++basin) {
        if (merged.find(basin) == basin) {
            region_of_basin[basin] = static_cast<int>(regions.peaks.size());
            regions.peaks.push_back(peaks[basin]);
        }
        region_of_basin[basin] = region_of_basin[merged.find(basin)];
    }
    for (int& label : regions.of_voxel) {
        label = region_of_basin[label];
    }
    return regions;
}

} // namespace arenite
