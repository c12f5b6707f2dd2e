#pragma once

#include "base/job.h"
#include "base/platform/open_file.h"
#include "base/rock.h"

namespace arenite {

/// Rock at rest: eight voxels of a row in a byte, highest bit first, in deflated slabs. The
/// bits are the resolved pores, and those of a microporous phase are packed in the same way.
class PackedRock {
public:
    /// Fills a slab's bytes, from its first slice on.
    using FillSlab = std::function<void(Index, Array3<std::uint8_t>&)>;
    /// Where a deflated slab lies in a file.
    struct Extent {
        std::uint64_t offset = 0;
        std::size_t bytes = 0;
    };

    explicit PackedRock(const Rock& rock, const Job& job = {});
    PackedRock(Shape shape, double voxel_m, const FillSlab& fill, const Job& job);
    /// The slabs stay in the file, and are read whenever they are needed.
    PackedRock(Shape shape, double voxel_m, Index pore_voxels,
               std::shared_ptr<const platform::OpenFile> file, std::vector<Extent> extents);

    void add_microporous(PackedRock voxels, const Microporosity& micro);
    /// Null for rock with two phases.
    [[nodiscard]] const PackedRock* microporous() const { return microporous_.get(); }
    [[nodiscard]] const Microporosity& micro() const { return micro_; }
    [[nodiscard]] double total_porosity() const {
        return porosity() +
               (microporous_ ? micro_.porosity.value_or(0) * microporous_->porosity() : 0);
    }

    /// Throws InputError if there is too little memory, or if the voxels in a file are damaged.
    [[nodiscard]] Rock unpack(const Job& job = {}) const;

    [[nodiscard]] Shape shape() const { return shape_; }
    [[nodiscard]] double voxel_m() const { return voxel_m_; }
    [[nodiscard]] Index pore_voxels() const { return pore_voxels_; }
    [[nodiscard]] double porosity() const {
        return static_cast<double>(pore_voxels_) / static_cast<double>(count(shape_));
    }

    /// In bytes. The last slab is padded to the shape of the others.
    static Shape packed_shape(Shape voxels) { return {voxels.z, voxels.y, (voxels.x + 7) / 8}; }
    static Shape slab_shape(Shape voxels);
    [[nodiscard]] Index slab_count() const { return std::ssize(slabs_); }
    /// Throws InputError if its file has been written over.
    [[nodiscard]] std::string slab(Index index) const;

private:
    /// Gives `phase` to each voxel whose bit is set.
    void unpack_into(Array3<std::uint8_t>& labels, Phase phase, const Job& job) const;

    Shape shape_;
    double voxel_m_;
    Index pore_voxels_ = 0;
    /// Of a slab in a file, only the checksum that ends it.
    std::vector<std::string> slabs_;
    std::shared_ptr<const platform::OpenFile> file_;
    std::vector<Extent> extents_;
    std::shared_ptr<const PackedRock> microporous_;
    Microporosity micro_;
};

} // namespace arenite
