#pragma once

// For stencils on a volume that is a tensor of [1, z, y, x].

#include "generator/networks/layers.h"

namespace arenite {

constexpr Index dimension_of(Axis axis) {
    return 1 + static_cast<Index>(axis);
}

/// Values [..., n] as [..., z, y, x], so that they vary along one axis of a volume.
inline Tensor along(Axis axis, const Tensor& values) {
    return values.unsqueeze(-1).unsqueeze(-1).movedim(-3, dimension_of(axis) - 4);
}

/// Visits boxes of whole slices. On a CPU each is thin enough to stay in the cache from one
/// operation to the next, and a GPU takes all at once.
template <typename Visit>
void for_each_slab(const Tensor& volume, const Visit& visit) {
    constexpr Index cached_voxels = 1 << 18;
    const Shape shape = extent_of(volume);
    const Index slices =
        volume.is_cpu() ? std::max<Index>(cached_voxels / (shape.y * shape.x), 1) : shape.z;
    for (Index z = 0; z < shape.z; z += slices) {
        visit(Box{{z, 0, 0}, {std::min(z + slices, shape.z), shape.y, shape.x}});
    }
}

/// The voxels of `box` that have another one `step` away along `axis`.
constexpr Box with_neighbour(Box box, Axis axis, Index step, Shape shape) {
    box.begin[axis] = std::max(box.begin[axis], -step);
    box.end[axis] = std::min(box.end[axis], shape[axis] - step);
    return box;
}

} // namespace arenite
