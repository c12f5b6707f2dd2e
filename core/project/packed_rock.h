#pragma once

#include "base/job.h"
#include "base/rock.h"

#include <functional>

namespace arenite {

/// Rock at rest: eight voxels of a row in a byte, highest bit first, in deflated slabs.
class PackedRock {
public:
    /// Fills a slab's bytes, from its first slice on.
    using FillSlab = std::function<void(Index, Array3<std::uint8_t>&)>;

    explicit PackedRock(const Rock& rock, const Job& job = {});
    PackedRock(Shape shape, double voxel_m, const FillSlab& fill, const Job& job);

    /// Throws InputError if there is too little memory.
    [[nodiscard]] Rock unpack(const Job& job = {}) const;

    [[nodiscard]] Shape shape() const { return shape_; }
    [[nodiscard]] double voxel_m() const { return voxel_m_; }
    [[nodiscard]] double porosity() const { return porosity_; }

    /// In bytes. The last slab is padded to the shape of the others.
    [[nodiscard]] Shape packed_shape() const { return {shape_.z, shape_.y, (shape_.x + 7) / 8}; }
    [[nodiscard]] Shape slab_shape() const;
    [[nodiscard]] const std::vector<std::string>& slabs() const { return slabs_; }

private:
    Shape shape_;
    double voxel_m_;
    double porosity_ = 0;
    std::vector<std::string> slabs_;
};

} // namespace arenite
