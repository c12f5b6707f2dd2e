#pragma once

#include "flow/displacement/percolation.h"
#include "flow/flow_settings.h"
#include "flow/network/ascent.h"
#include "flow/voxels/fluid_map.h"
#include "morphology/maximal_balls.h"

namespace arenite {

/// Displacement by pore morphology (Hazlett 1995; Hilpert and Miller 2001). The gas is a union of
/// inscribed balls, and this follows the voxels at their centres. Radii are in voxels.
class VoxelDisplacement {
public:
    VoxelDisplacement(const PoreMask& pores, Axis axis, Flood flood, const Job& job);

    /// The gas at rest between two jumps of drainage.
    struct Rest {
        /// The gas has the voxels of this rank and up.
        int rank;
        /// Of the meniscus that made the jump.
        double radius;
    };

    /// That of the widest ball that can cross the sample. The rock must percolate.
    [[nodiscard]] double crossing_radius() const;
    /// In the order of drainage.
    [[nodiscard]] const std::vector<Rest>& rests() const { return rests_; }
    [[nodiscard]] GasRanks drain(const Job& job) const;

    /// Imbibition from the drainage of rank `drained`. A terminal meniscus retreats from a centre
    /// when its radius is that of the centre's ball. Corners swell, and necks snap off, only at
    /// `snap_off_ratio` times that radius.
    [[nodiscard]] GasRanks imbibe(int drained, double snap_off_ratio, const Job& job) const;
    /// The radius of the terminal menisci when water takes the voxels of a rank of imbibe().
    static double radius_of_rank(int rank) { return rank / ranks_per_voxel; }

    // The pore voxels as a graph, for percolate().
    [[nodiscard]] int nodes() const { return index_.size(); }
    [[nodiscard]] Faces faces(int node) const;
    template <typename Visit>
    void for_each_neighbour(int node, const Visit& visit) const {
        for (const Axis axis : all_axes) {
            for (const Index step : {-1, 1}) {
                Point next = point_of(node);
                next[axis] += step;
                if (next[axis] >= 0 && next[axis] < index_.shape()[axis] && distances_[next] > 0) {
                    visit(index_(next));
                }
            }
        }
    }

private:
    class Retreat;

    static constexpr double ranks_per_voxel = 1 << 16;

    [[nodiscard]] Point point_of(int node) const {
        return {points_[node].z, points_[node].y, points_[node].x};
    }
    void order_by_radius(const Job& job);

    Axis axis_;
    Flood flood_;
    PoreIndex index_;
    DistanceMap distances_;
    Ascent ascent_;
    MaximalBalls balls_;
    std::vector<Zyx<int>> points_;
    /// The centres by falling radius.
    std::vector<int> order_;
    std::vector<float> radii_;
    /// Each centre's rank in drainage.
    std::vector<int> drained_;
    std::vector<Rest> rests_;
};

} // namespace arenite
