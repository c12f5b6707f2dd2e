#include "base/grid.h"
#include "base/units.h"
#include "io/hdf5.h"
#include "io/volumes/hdf5_volume.h"

namespace arenite {

namespace {

using namespace hdf5;

class Hdf5Sink final : public SlabSink {
public:
    explicit Hdf5Sink(const Path& path) : path_(path), output_(path) {}

    void begin(const VolumeHeader& header) override {
        shape_ = header.shape;
        guarded([&] {
            const Handle file(
                H5Fcreate(output_.draft().c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT));
            // The dataset keeps its file open.
            const Handle dataset =
                create_volume(file, "pores", shape_, {cell_voxels, cell_voxels, cell_voxels});
            dataset_ = std::make_unique<Handle>(H5Dopen2(file, "pores", H5P_DEFAULT));
            describe(header);
        });
    }

    void append(std::span<const std::uint8_t> slices) override {
        // A chunk written in parts would be deflated again for each.
        const std::size_t slice = strides(shape_).z;
        for (; !slices.empty(); slices = slices.subspan(slice)) {
            layer_.insert(layer_.end(), slices.begin(), slices.begin() + strides(shape_).z);
            const auto end = written_ + static_cast<Index>(layer_.size() / slice);
            if (end == std::min(written_ + cell_voxels, shape_.z)) {
                guarded([&] {
                    const Selection selection(*dataset_,
                                              {{written_, 0, 0}, {end, shape_.y, shape_.x}});
                    checked(H5Dwrite(*dataset_, H5T_NATIVE_UINT8, selection.in_memory,
                                     selection.in_file, H5P_DEFAULT, layer_.data()));
                });
                written_ = end;
                layer_.clear();
            }
        }
    }

    void finish() override {
        guarded([&] { checked(H5Fflush(*dataset_, H5F_SCOPE_LOCAL)); });
        dataset_.reset();
        output_.commit();
    }

private:
    void describe(const VolumeHeader& header) const {
        write_attribute(*dataset_, "pore_label", Index{1});
        if (header.voxel_m) {
            write_attribute(*dataset_, "voxel_um", to_micrometres(*header.voxel_m));
        }
        write_attribute(*dataset_, "provenance", header.provenance);
    }

    template <typename Write>
    void guarded(const Write& write) const {
        silence();
        try {
            write();
        } catch (const Failure&) {
            throw std::runtime_error(text("Cannot write {}. Is the disk full?", path_));
        }
    }

    Path path_;
    AtomicFile output_;
    std::unique_ptr<Handle> dataset_;
    Shape shape_;
    Index written_ = 0;
    std::vector<std::uint8_t> layer_;
};

} // namespace

std::unique_ptr<SlabSink> hdf5_sink(const Path& path) {
    return std::make_unique<Hdf5Sink>(path);
}

} // namespace arenite
