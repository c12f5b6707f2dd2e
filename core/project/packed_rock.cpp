#include "project/packed_rock.h"

#include "base/limits.h"
#include "morphology/parallel.h"

#include <atomic>
#include <bit>
#include <zlib.h>

namespace arenite {

namespace {

template <typename Visit>
void for_each_row_of_slab(Shape shape, Index first, Index slices, const Visit& visit) {
    for_each_row({std::min(slices, shape.z - first), shape.y, shape.x}, visit);
}

} // namespace

PackedRock::PackedRock(const Rock& rock, const Job& job)
    : PackedRock(
          rock.shape(), rock.voxel_m(),
          [&pores = rock.pores()](Index first, Array3<std::uint8_t>& slab) {
              const Shape shape = pores.shape();
              for_each_row_of_slab(shape, first, slab.shape().z, [&](Index z, Index y) {
                  const std::uint8_t* voxels = pores.row(first + z, y);
                  std::uint8_t* bytes = slab.row(z, y);
                  for (Index x = 0; x < shape.x; ++x) {
                      bytes[x / 8] |= voxels[x] << (7 - x % 8);
                  }
              });
          },
          job) {
    if (!rock.has_two_phases()) {
        add_microporous(PackedRock(Rock(rock.mask_of(Phase::microporous), voxel_m_), job),
                        rock.micro());
    }
}

void PackedRock::add_microporous(PackedRock voxels, const Microporosity& micro) {
    microporous_ = std::make_shared<const PackedRock>(std::move(voxels));
    micro_ = micro;
}

PackedRock::PackedRock(Shape shape, double voxel_m, const FillSlab& fill, const Job& job)
    : shape_(shape), voxel_m_(voxel_m) {
    const Index thickness = slab_shape(shape_).z;
    std::atomic<Index> pores = 0;
    slabs_ = parallel_map((shape.z + thickness - 1) / thickness, job, [&](Index index) {
        Array3<std::uint8_t> slab(slab_shape(shape_));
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
    pore_voxels_ = pores;
}

PackedRock::PackedRock(Shape shape, double voxel_m, Index pore_voxels,
                       std::shared_ptr<const platform::OpenFile> file, std::vector<Extent> extents)
    : shape_(shape), voxel_m_(voxel_m), pore_voxels_(pore_voxels), slabs_(extents.size()),
      file_(std::move(file)), extents_(std::move(extents)) {
    // A zlib stream ends with the Adler-32 of what it holds.
    constexpr std::size_t checksum_bytes = 4;
    std::ranges::transform(extents_, slabs_.begin(), [&](const Extent& extent) {
        return file_->read_at(extent.offset + extent.bytes - checksum_bytes, checksum_bytes);
    });
}

std::string PackedRock::slab(Index index) const {
    if (!file_) {
        return slabs_[index];
    }
    std::string deflated = file_->read_at(extents_[index].offset, extents_[index].bytes);
    if (deflated.size() != extents_[index].bytes || !deflated.ends_with(slabs_[index])) {
        throw InputError("Another program has written over the project's file, which held the "
                         "voxels of a rock. Open the project again.");
    }
    return deflated;
}

Shape PackedRock::slab_shape(Shape voxels) {
    constexpr Index slab_bytes = 1 << 20;
    Shape slab = packed_shape(voxels);
    slab.z = std::clamp<Index>(slab_bytes / (slab.y * slab.x), 1, slab.z);
    return slab;
}

Rock PackedRock::unpack(const Job& job) const {
    require_memory(static_cast<double>(count(shape_)), text("a rock of {} voxels", shape_));
    Array3<std::uint8_t> labels(shape_);
    unpack_into(labels, Phase::pore, job);
    if (microporous_) {
        microporous_->unpack_into(labels, Phase::microporous, job);
    }
    return {std::move(labels), voxel_m_, micro_};
}

void PackedRock::unpack_into(Array3<std::uint8_t>& labels, Phase phase, const Job& job) const {
    parallel_each(std::ssize(slabs_), job, [&](Index index) {
        const std::string deflated = this->slab(index);
        Array3<std::uint8_t> slab(slab_shape(shape_));
        uLongf size = slab.size();
        if (uncompress(slab.values().data(), &size, reinterpret_cast<const Bytef*>(deflated.data()),
                       deflated.size()) != Z_OK ||
            std::cmp_not_equal(size, slab.size())) {
            throw InputError("The voxels of this rock are damaged in the project's file.");
        }
        const Index first = index * slab.shape().z;
        for_each_row_of_slab(
            shape_, first, slab.shape().z, [&, width = shape_.x](Index z, Index y) {
                const std::uint8_t* bytes = slab.row(z, y);
                std::uint8_t* voxels = labels.row(first + z, y);
                for (Index x = 0; x < width; ++x) {
                    voxels[x] = std::max<std::uint8_t>(
                        voxels[x], (bytes[x / 8] >> (7 - x % 8) & 1) * label_of(phase));
                }
            });
    });
}

} // namespace arenite
