#pragma once

#include "base/job.h"
#include "base/rock.h"
#include "flow/curves/bound_water.h"

namespace arenite {

/// A number for each voxel that says how readily it holds gas in one displacement. Gas fills the
/// highest first and leaves them last. It never enters a voxel of rank 0.
using GasRanks = Array3<int>;

/// The rank of gas that imbibition leaves behind.
inline constexpr int trapped_rank = std::numeric_limits<int>::max();

/// The ranks of the pore voxels in a box, which turn a rank into a saturation and back.
class RankedPores {
public:
    RankedPores(const GasRanks& ranks, const PoreMask& pores, const Box& box);

    /// With gas in the voxels of this rank and up.
    [[nodiscard]] double gas_saturation(int rank) const;
    /// The rank whose saturation is nearest, but never 0.
    [[nodiscard]] int rank_at(double gas_saturation) const;
    /// The highest rank under this one, but never 0.
    [[nodiscard]] int next_below(int rank) const;

private:
    /// Falling.
    std::vector<int> sorted_;
};

/// The stages of one displacement, by rising gas saturation. The first has only trapped gas.
class FluidStages {
public:
    /// The gas saturations between which the displacement runs.
    [[nodiscard]] double least_gas() const { return saturations.front(); }
    [[nodiscard]] double most_gas() const { return saturations.back(); }
    /// The stage that is nearest to `gas_saturation`, and its own saturation.
    [[nodiscard]] Index stage_at(double gas_saturation) const;
    [[nodiscard]] double nearest(double gas_saturation) const {
        return saturations[stage_at(gas_saturation)];
    }

protected:
    std::vector<double> saturations;
};

/// Where the gas is in each of them.
class FluidMap : public FluidStages {
public:
    /// Saturations are those of `box`, with the bound water counted, as in the curves.
    FluidMap(const GasRanks& ranks, const PoreMask& pores, const Box& box, const BoundWater& bound,
             const Job& job);

    /// For each voxel, the first stage in which it holds gas, or one past the last.
    [[nodiscard]] const Array3<std::uint8_t>& stages() const { return stages_; }
    /// 1 where there is gas at the nearest stage.
    [[nodiscard]] PoreMask gas_at(double gas_saturation) const;

private:
    Array3<std::uint8_t> stages_;
};

} // namespace arenite
