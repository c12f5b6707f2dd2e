#include "study/validation/artefacts.h"

#include "base/grid.h"
#include "base/lattice.h"
#include "base/random.h"
#include "morphology/parallel.h"

#include <bit>

namespace arenite {

namespace {

constexpr Index bin_voxels = 4;
constexpr Index patch_bins = 8;
constexpr Index patch_voxels = patch_bins * bin_voxels;
/// The search tries every other voxel as a patch's corner.
constexpr Index search_stride = 2;
constexpr Index steps_per_bin = bin_voxels / search_stride;

/// One bit for each bin, and one word for each level of them.
using Patch = std::array<std::uint64_t, patch_bins>;

bool is_pore_bin(const PoreMask& pores, Point corner) {
    constexpr Shape bin{bin_voxels, bin_voxels, bin_voxels};
    return 2 * count_pores(pores, {corner, corner + bin}) >= count(bin);
}

/// Bits 0 to 2 of `symmetry` flip z, y and x, and bit 3 exchanges y and x.
Patch patch_at(const PoreMask& pores, Point corner, unsigned symmetry) {
    Patch patch{};
    for_each_point(Shape{patch_bins, patch_bins, patch_bins}, [&](Point at) {
        Point from = (symmetry & 8U) != 0 ? Point{at.z, at.x, at.y} : at;
        for (const Axis axis : all_axes) {
            if ((symmetry >> static_cast<unsigned>(axis) & 1U) != 0) {
                from[axis] = patch_bins - 1 - from[axis];
            }
        }
        const std::uint64_t bit = is_pore_bin(pores, corner + from * bin_voxels) ? 1 : 0;
        patch[at.z] |= bit << (at.y * patch_bins + at.x);
    });
    return patch;
}

int pore_bins(const Patch& patch) {
    int bins = 0;
    for (const std::uint64_t level : patch) {
        bins += std::popcount(level);
    }
    return bins;
}

/// One level of a patch for each place at which the search puts a level's corner.
Array3<std::uint64_t> levels_of(const PoreMask& pores, const Job& job) {
    const Point one{1, 1, 1};
    PoreMask bins((pores.shape() - one * bin_voxels) / search_stride + one);
    const Index span = (patch_bins - 1) * steps_per_bin;
    Array3<std::uint64_t> levels(bins.shape() - Point{0, span, span});
    parallel_each(bins.shape().z, job, [&](Index z) {
        for_each_point(Box{{z, 0, 0}, {z + 1, bins.shape().y, bins.shape().x}}, [&](Point at) {
            bins[at] = is_pore_bin(pores, at * search_stride) ? 1 : 0;
        });
        for_each_point(Box{{z, 0, 0}, {z + 1, levels.shape().y, levels.shape().x}}, [&](Point at) {
            for_each_point(Shape{1, patch_bins, patch_bins}, [&](Point bin) {
                levels[at] |= std::uint64_t{bins[at + bin * steps_per_bin]}
                              << (bin.y * patch_bins + bin.x);
            });
        });
    });
    return levels;
}

double best_overlap(const std::vector<Patch>& turns, const Array3<std::uint64_t>& levels, Index z) {
    const int own_bins = pore_bins(turns.front());
    double best = 0;
    for_each_point(Box{{z, 0, 0}, {z + 1, levels.shape().y, levels.shape().x}}, [&](Point at) {
        Patch other{};
        for (Index level = 0; level < patch_bins; ++level) {
            other[level] = levels[at + Point{level * steps_per_bin, 0, 0}];
        }
        const int other_bins = pore_bins(other);
        if (std::min(own_bins, other_bins) <= best * std::max(own_bins, other_bins)) {
            return; // the sizes alone rule it out
        }
        int shared = 0;
        for (const Patch& turn : turns) {
            Patch both{};
            std::ranges::transform(turn, other, both.begin(), std::bit_and());
            shared = std::max(shared, pore_bins(both));
        }
        best = std::max(best, static_cast<double>(shared) / (own_bins + other_bins - shared));
    });
    return best;
}

} // namespace

double seam_score(const PoreMask& pores, Index period) {
    std::array<double, 2> walls{};
    std::array<double, 2> faces{};
    for (const Axis axis : all_axes) {
        const std::vector<Index> on_plane = walls_on_planes(pores, axis);
        for (Index plane = 1; plane < std::ssize(on_plane); ++plane) {
            walls[plane % period == 0 ? 1 : 0] += static_cast<double>(on_plane[plane]);
            faces[plane % period == 0 ? 1 : 0] +=
                static_cast<double>(pores.size()) / static_cast<double>(on_plane.size());
        }
    }
    return faces[1] > 0 && walls[0] > 0 ? walls[1] / faces[1] / (walls[0] / faces[0]) : 1;
}

std::vector<double> closest_matches(const PoreMask& pores, const PoreMask& source, const Job& job) {
    constexpr Index probes = 24;
    const Array3<std::uint64_t> levels = levels_of(source, job);
    const Index corners = levels.shape().z - (patch_bins - 1) * steps_per_bin;
    const Shape room = pores.shape() - Point{1, 1, 1} * (patch_voxels - 1);
    Random random(0);
    std::vector<double> matches;
    for (int attempt = 0; attempt < 50 * probes && std::ssize(matches) < probes; ++attempt) {
        job.report(std::ssize(matches), probes);
        const Point corner = point_at(random.below(count(room)), room);
        std::vector<Patch> turns(16);
        for (unsigned symmetry = 0; symmetry < turns.size(); ++symmetry) {
            turns[symmetry] = patch_at(pores, corner, symmetry);
        }
        // A patch that is nearly all solid, or mostly pore, has a twin in any rock.
        if (const int bins = pore_bins(turns.front()); bins >= 40 && bins <= 200) {
            matches.push_back(std::ranges::max(parallel_map(
                corners, job, [&](Index z) { return best_overlap(turns, levels, z); })));
        }
    }
    return matches;
}

} // namespace arenite
