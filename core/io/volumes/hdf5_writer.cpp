#include "base/grid.h"
#include "base/units.h"
#include "io/hdf5.h"
#include "io/volumes/compression.h"
#include "io/volumes/hdf5_volume.h"

namespace arenite {

namespace {

using namespace hdf5;

class Hdf5Sink final : public SlabSink {
public:
    explicit Hdf5Sink(const Path& path) : path_(path), output_(path) {}

    void begin(const VolumeHeader& header) override {
        shape_ = header.shape;
        chunk_ = grown({{}, {cell_voxels, cell_voxels, cell_voxels}}, 0, shape_).shape();
        layer_ = Array3<std::uint8_t>({chunk_.z, shape_.y, shape_.x});
        guarded([&] {
            const Handle file(
                H5Fcreate(output_.draft().c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT));
            // The dataset keeps its file open.
            const Handle dataset = create_volume(file, "pores", shape_, chunk_);
            dataset_ = std::make_unique<Handle>(H5Dopen2(file, "pores", H5P_DEFAULT));
            describe(header);
        });
    }

    void append(std::span<const std::uint8_t> slices) override {
        const Index size = strides(shape_).z;
        for (; !slices.empty(); slices = slices.subspan(size)) {
            std::ranges::copy(slices.first(size), layer_.row(appended_ % chunk_.z, 0));
            ++appended_;
            if (appended_ % chunk_.z == 0 || appended_ == shape_.z) {
                write_layer();
            }
        }
    }

    void finish() override {
        guarded([&] { checked(H5Fflush(*dataset_, H5F_SCOPE_LOCAL)); });
        dataset_.reset();
        output_.commit();
    }

private:
    /// HDF5 would deflate the chunks on one core.
    void write_layer() const {
        const Point origin{(appended_ - 1) / chunk_.z * chunk_.z, 0, 0};
        const Shape filled{appended_ - origin.z, shape_.y, shape_.x};
        const Shape chunks{1, (shape_.y + chunk_.y - 1) / chunk_.y,
                           (shape_.x + chunk_.x - 1) / chunk_.x};
        const auto corner_of = [&](Index number) {
            const Point place = point_at(number, chunks);
            return Point{0, place.y * chunk_.y, place.x * chunk_.x};
        };
        // A chunk at a face is stored whole all the same.
        const auto chunk = [&](Index number) {
            Array3<std::uint8_t> whole(chunk_);
            const Point corner = corner_of(number);
            whole.paste(layer_.crop(grown({corner, corner + chunk_}, 0, filled)), {});
            return whole;
        };
        for (Index number = 0;
             const std::string& stream : deflate_parts(chunks.y * chunks.x, chunk)) {
            guarded([&] {
                checked(H5Dwrite_chunk(*dataset_, H5P_DEFAULT, 0,
                                       sizes_of(origin + corner_of(number++)).data(), stream.size(),
                                       stream.data()));
            });
        }
    }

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
    Shape chunk_;
    Index appended_ = 0;
    /// The slices of the chunks that are not written yet.
    Array3<std::uint8_t> layer_;
};

} // namespace

std::unique_ptr<SlabSink> hdf5_sink(const Path& path) {
    return std::make_unique<Hdf5Sink>(path);
}

} // namespace arenite
