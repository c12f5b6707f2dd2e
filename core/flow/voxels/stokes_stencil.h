#pragma once

#include "flow/voxels/lanes.h"
#include "morphology/distance_map.h"

namespace arenite {

/// The coefficients of Stokes flow at a node. Lanes 0 to 2 are the viscous operator, by finite
/// volumes. The last is a Darcy operator with the local width squared as its permeability, which is
/// how pressure spreads over distances beyond a pore.
class StokesStencil {
public:
    /// `nodes` has the phases, with the inlet's layer.
    StokesStencil(const Rock& nodes, float micro_permeability, Axis flow_axis, const Job& job);

    struct Row {
        /// As a VoxelMatrix has them.
        Lanes diagonal;
        float last_scale;
        /// The part of the diagonal of the flow's lane that is from the links across the flow.
        float across;
    };

    [[nodiscard]] Row row(Point at) const;

private:
    [[nodiscard]] Index offset_at(Point at) const {
        return offset_of(at + Point{1, 1, 1}, phases_.shape());
    }
    [[nodiscard]] bool is_microporous(Index voxel) const {
        return phases_[voxel] == label_of(Phase::microporous);
    }
    [[nodiscard]] float root_permeability(Point at) const;
    void add_viscous(Point at, Axis component, Row& row) const;
    void add_darcy(Point at, Row& row) const;

    /// In a rim of solid, but for the outlet's pores, which go on past it.
    Array3<std::uint8_t> phases_;
    Zyx<Index> strides_;
    float micro_permeability_;
    /// What a voxel adds to the drag on the side of the one beside it, by their phases.
    std::array<std::array<float, 3>, 3> wall_drag_{};
    Axis flow_axis_;
    Index last_;
    DistanceMap distances_;
};

} // namespace arenite
