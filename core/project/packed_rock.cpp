#include "project/packed_rock.h"

#include "base/limits.h"
#include "morphology/parallel.h"

#include <atomic>
#include <bit>
#include <zlib.h>

namespace arenite {

namespace {

template <typename Visit>
void for_each_row(Shape shape, Index first, Index slices, const Visit& visit) {
    for_each_point(Shape{std::min(slices, shape.z - first), shape.y, 1},
                   [&](Point at) { visit(at.z, at.y); });
}

} // namespace

PackedRock::PackedRock(const Rock& rock, const Job& job)
    : PackedRock(
          rock.pores->shape(), rock.voxel_m,
          [&pores = *rock.pores](Index first, Array3<std::uint8_t>& slab) {
              const Shape shape = pores.shape();
              for_each_row(shape, first, slab.shape().z, [&](Index z, Index y) {
                  const std::uint8_t* voxels = pores.row(first + z, y);
                  std::uint8_t* bytes = slab.row(z, y);
                  for (Index x = 0; x < shape.x; ++x) {
                      bytes[x / 8] |= voxels[x] << (7 - x % 8);
                  }
              });
          },
          job) {}

PackedRock::PackedRock(Shape shape, double voxel_m, const FillSlab& fill, const Job& job)
    : shape_(shape), voxel_m_(voxel_m) {
    const Index thickness = slab_shape().z;
    std::atomic<Index> pores = 0;
    slabs_ = parallel_map((shape.z + thickness - 1) / thickness, job, [&](Index index) {
        Array3<std::uint8_t> slab(slab_shape());
        fill(index * thickness, slab);
        Index found = 0;
        for (const std::uint8_t byte : slab.values()) {
            found += std::popcount(byte);
        }
        pores += found;
        uLongf bytes = compressBound(slab.size());
        std::string deflated(bytes, '\0');
        compress2(reinterpret_cast<Bytef*>(deflated.data()), &bytes, slab.values().data(),
                  slab.size(), 4);
        return deflated.substr(0, bytes);
    });
    porosity_ = static_cast<double>(pores) / static_cast<double>(count(shape));
}

Shape PackedRock::slab_shape() const {
    constexpr Index slab_bytes = 1 << 20;
    Shape slab = packed_shape();
    slab.z = std::clamp<Index>(slab_bytes / (slab.y * slab.x), 1, slab.z);
    return slab;
}

Rock PackedRock::unpack(const Job& job) const {
    require_memory(static_cast<double>(count(shape_)), text("a rock of ", shape_, " voxels"));
    PoreMask pores(shape_);
    parallel_each(std::ssize(slabs_), job, [&](Index index) {
        Array3<std::uint8_t> slab(slab_shape());
        uLongf size = slab.size();
        uncompress(slab.values().data(), &size,
                   reinterpret_cast<const Bytef*>(slabs_[index].data()), slabs_[index].size());
        const Index first = index * slab.shape().z;
        for_each_row(shape_, first, slab.shape().z, [&, width = shape_.x](Index z, Index y) {
            const std::uint8_t* bytes = slab.row(z, y);
            std::uint8_t* voxels = pores.row(first + z, y);
            for (Index x = 0; x < width; ++x) {
                voxels[x] = bytes[x / 8] >> (7 - x % 8) & 1;
            }
        });
    });
    return make_rock(std::move(pores), voxel_m_);
}

} // namespace arenite
