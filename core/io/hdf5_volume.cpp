#include "io/hdf5_volume.h"

#include "base/grid.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/units.h"

#include <hdf5.h>

namespace arenite {

namespace {

/// An HDF5 call has failed. The caller knows whether the input or the disk is to blame.
class Hdf5Failure : public std::exception {};

template <typename Status>
Status checked(Status status) {
    if (status < 0) {
        throw Hdf5Failure();
    }
    return status;
}

/// Owns an identifier of any kind.
class Handle {
public:
    explicit Handle(hid_t id) : id_(checked(id)) {}
    ~Handle() { H5Idec_ref(id_); }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    operator hid_t() const { return id_; }

private:
    hid_t id_;
};

void silence_hdf5() {
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
}

std::array<hsize_t, 3> sizes_of(Point point) {
    return {static_cast<hsize_t>(point.z), static_cast<hsize_t>(point.y),
            static_cast<hsize_t>(point.x)};
}

/// A box of a dataset, and the same voxels in memory.
struct Selection {
    Selection(hid_t dataset, const Box& box)
        : in_file(H5Dget_space(dataset)),
          in_memory(H5Screate_simple(3, sizes_of(box.shape()).data(), nullptr)) {
        checked(H5Sselect_hyperslab(in_file, H5S_SELECT_SET, sizes_of(box.begin).data(), nullptr,
                                    sizes_of(box.shape()).data(), nullptr));
    }
    Handle in_file;
    Handle in_memory;
};

std::string only_volume(hid_t file, const Path& path) {
    // The visit follows hard links only, so it never opens another file.
    std::vector<std::string> datasets;
    const auto collect = [](hid_t, const char* name, const H5O_info2_t* info, void* into) {
        if (info->type == H5O_TYPE_DATASET) {
            static_cast<std::vector<std::string>*>(into)->emplace_back(name);
        }
        return 0;
    };
    checked(H5Ovisit3(file, H5_INDEX_NAME, H5_ITER_INC, collect, &datasets, H5O_INFO_BASIC));
    std::erase_if(datasets, [&](const std::string& name) {
        const Handle dataset(H5Dopen2(file, name.c_str(), H5P_DEFAULT));
        const Handle creation(H5Dget_create_plist(dataset));
        if (H5Pget_layout(creation) == H5D_VIRTUAL || H5Pget_external_count(creation) > 0) {
            throw InputError("The dataset ", name, " of ", path,
                             " keeps its values in other files.");
        }
        return H5Sget_simple_extent_ndims(Handle(H5Dget_space(dataset))) != 3;
    });
    if (datasets.size() != 1) {
        throw InputError("", path, " must hold one 3D dataset, but it holds ", to_text(datasets),
                         ".");
    }
    return datasets.front();
}

std::optional<double> number_attribute(hid_t dataset, const char* name, const Path& path) {
    if (checked(H5Aexists(dataset, name)) == 0) {
        return std::nullopt;
    }
    const Handle attribute(H5Aopen(dataset, name, H5P_DEFAULT));
    double value = 0;
    if (H5Sget_simple_extent_npoints(Handle(H5Aget_space(attribute))) != 1 ||
        H5Aread(attribute, H5T_NATIVE_DOUBLE, &value) < 0) {
        throw InputError("The attribute ", name, " of ", path, " must be one number.");
    }
    return value;
}

Scan read_volume(const Path& path, const std::optional<Box>& crop, const Job& job) {
    const Handle file(H5Fopen(path.c_str(), H5F_ACC_RDONLY, H5P_DEFAULT));
    const Handle dataset(H5Dopen2(file, only_volume(file, path).c_str(), H5P_DEFAULT));
    std::array<hsize_t, 3> sizes{};
    checked(H5Sget_simple_extent_dims(Handle(H5Dget_space(dataset)), sizes.data(), nullptr));
    const Shape shape{static_cast<Index>(sizes[0]), static_cast<Index>(sizes[1]),
                      static_cast<Index>(sizes[2])};
    require_within_limits(shape, text(path));
    const Box region = region_to_read(shape, crop);

    // h5py stores booleans as an enumeration of bytes.
    const Handle type(H5Tget_native_type(Handle(H5Dget_type(dataset)), H5T_DIR_DEFAULT));
    const H5T_class_t family = H5Tget_class(type);
    if (family != H5T_INTEGER && family != H5T_FLOAT && family != H5T_ENUM) {
        throw InputError("", path, " does not hold plain booleans, integers or floats.");
    }
    const SampleKind kind = family == H5T_FLOAT                 ? SampleKind::floating
                            : H5Tget_sign(type) == H5T_SGN_NONE ? SampleKind::unsigned_integer
                                                                : SampleKind::signed_integer;
    Scan scan{allocate_samples(kind, static_cast<int>(H5Tget_size(type)), region.shape())};
    scan.pore_label = number_attribute(dataset, "pore_label", path);
    if (const auto micrometres = number_attribute(dataset, "voxel_um", path)) {
        scan.voxel_m = *micrometres * units::micrometre;
    }
    for (Index z = 0; z < region.shape().z; z += cell_voxels) {
        job.report(z, region.shape().z);
        Box slab = region;
        slab.begin.z += z;
        slab.end.z = std::min(slab.begin.z + cell_voxels, region.end.z);
        const Selection selection(dataset, slab);
        void* into =
            std::visit([&](auto& array) -> void* { return array.row(z, 0); }, scan.samples);
        checked(H5Dread(dataset, type, selection.in_memory, selection.in_file, H5P_DEFAULT, into));
    }
    return scan;
}

void write_attribute(hid_t dataset, const char* name, hid_t type, const void* value) {
    const Handle scalar(H5Screate(H5S_SCALAR));
    checked(H5Awrite(Handle(H5Acreate2(dataset, name, type, scalar, H5P_DEFAULT, H5P_DEFAULT)),
                     type, value));
}

class Hdf5Sink final : public SlabSink {
public:
    explicit Hdf5Sink(const Path& path) : path_(path), output_(path) {}

    void begin(const VolumeHeader& header) override {
        shape_ = header.shape;
        guarded([&] {
            const Handle file(
                H5Fcreate(output_.draft().c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT));
            const Handle creation(H5Pcreate(H5P_DATASET_CREATE));
            const Box chunk = grown({{}, {cell_voxels, cell_voxels, cell_voxels}}, 0, shape_);
            checked(H5Pset_chunk(creation, 3, sizes_of(chunk.shape()).data()));
            checked(H5Pset_deflate(creation, 4));
            const Handle space(H5Screate_simple(3, sizes_of(shape_).data(), nullptr));
            // The dataset keeps its file open.
            dataset_ = std::make_unique<Handle>(
                H5Dcreate2(file, "pores", H5T_STD_U8LE, space, H5P_DEFAULT, creation, H5P_DEFAULT));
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
        constexpr int pore_label = 1;
        write_attribute(*dataset_, "pore_label", H5T_NATIVE_INT, &pore_label);
        if (header.voxel_m) {
            const double micrometres = to_micrometres(*header.voxel_m);
            write_attribute(*dataset_, "voxel_um", H5T_NATIVE_DOUBLE, &micrometres);
        }
        const Handle string(H5Tcopy(H5T_C_S1));
        checked(H5Tset_size(string, H5T_VARIABLE));
        const std::array provenance{header.provenance.c_str()};
        write_attribute(*dataset_, "provenance", string,
                        static_cast<const void*>(provenance.data()));
    }

    template <typename Write>
    void guarded(const Write& write) const {
        silence_hdf5();
        try {
            write();
        } catch (const Hdf5Failure&) {
            throw std::runtime_error(text("Cannot write ", path_, ". Is the disk full?"));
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

Scan read_hdf5(const Path& path, const std::optional<Box>& crop, const Job& job) {
    open_input(path);
    silence_hdf5();
    try {
        return read_volume(path, crop, job);
    } catch (const Hdf5Failure&) {
        throw InputError("", path, " is cut off, damaged, in use or not an HDF5 file.");
    }
}

std::unique_ptr<SlabSink> hdf5_sink(const Path& path) {
    return std::make_unique<Hdf5Sink>(path);
}

} // namespace arenite
