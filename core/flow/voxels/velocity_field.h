#pragma once

#include "flow/network/pore_index.h"

namespace arenite {

/// The velocities of Stokes flow on the faces of the voxels, as multiples of the Darcy velocity.
class VelocityField {
public:
    /// `index` numbers the voxels that flow, with one more layer before the inlet. Each has the
    /// velocities on its far faces.
    VelocityField(PoreIndex index, std::vector<Zyx<float>> far_faces, Axis axis);

    [[nodiscard]] Shape shape() const { return moved(index_.shape(), axis_, -1); }
    /// At a voxel's centre. It is 0 in solid, and in pores that do not span the rock.
    [[nodiscard]] float speed(Point at) const;

    /// Paths from the inlet, in voxels from the rock's corner. Each carries the same share of the
    /// flow.
    [[nodiscard]] std::vector<std::vector<Zyx<float>>> streamlines(Index lines,
                                                                   const Job& job) const;

private:
    [[nodiscard]] float far_face(Point at, Axis normal) const;
    [[nodiscard]] std::vector<Zyx<float>> trace(Point voxel) const;

    PoreIndex index_;
    std::vector<Zyx<float>> far_faces_;
    Axis axis_;
};

} // namespace arenite
