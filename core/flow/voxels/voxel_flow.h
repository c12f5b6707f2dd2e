#pragma once

#include "flow/curves/two_phase.h"
#include "flow/displacement/medium.h"
#include "flow/voxels/voxel_displacement.h"

namespace arenite {

/// The displacements on the voxels for the user's settings.
class VoxelFlood {
public:
    /// `medium` is the rock's own network, which must percolate. It gives only the mean shape of
    /// the throats, on which snap-off depends.
    VoxelFlood(const Rock& rock, const Medium& medium, const FlowSettings& settings,
               const Job& job);

    [[nodiscard]] GasRanks gas_ranks(Process process, const Job& job) const;

    /// Solves Stokes flow of each phase at about every tenth of saturation.
    [[nodiscard]] TwoPhaseFlow curves(const BoundWater& bound, const Job& job) const;

private:
    class Gauge;
    using Rest = VoxelDisplacement::Rest;

    [[nodiscard]] double capillary_pressure(double radius, double angle) const;
    [[nodiscard]] std::vector<Rest> choose_rests(const RankedPores& drained) const;
    void add_imbibition(TwoPhaseFlow& flow, const Gauge& gauge, const GasRanks& ranks,
                        const RankedPores& imbibed, const Job& job) const;

    Rock rock_;
    Axis axis_;
    FlowSettings settings_;
    double snap_off_ratio_;
    VoxelDisplacement displacement_;
    double entry_pc_Pa_;
    std::optional<double> largest_pc_Pa_;
    /// Those that the largest Pc reaches.
    std::span<const Rest> rests_;
};

/// Where Stokes flow stops for this method. The error of k is about its square.
inline constexpr double voxel_method_tolerance = 0.08;

/// Throws InputError if the method would run out of memory on this rock.
void require_memory_for_voxels(const Rock& rock);

} // namespace arenite
