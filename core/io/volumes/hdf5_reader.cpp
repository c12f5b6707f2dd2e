#include "base/limits.h"
#include "base/text.h"
#include "io/hdf5.h"
#include "io/volumes/hdf5_volume.h"
#include "io/volumes/variable.h"

#include <H5DSpublic.h>
#include <cmath>

extern "C" {
#include <liblzf/lzf.h>
}

namespace arenite {

namespace {

using namespace hdf5;

/// h5py's filter 32000, whose third value is the size of a chunk. HDF5 lacks it.
std::size_t unpack_lzf(unsigned flags, std::size_t value_count, const unsigned* values,
                       std::size_t bytes, std::size_t* room, void** buffer) {
    void* plain = (flags & H5Z_FLAG_REVERSE) != 0 && value_count >= 3
                      ? H5allocate_memory(values[2], false)
                      : nullptr;
    const std::size_t size =
        plain != nullptr ? lzf_decompress(*buffer, static_cast<unsigned>(bytes), plain, values[2])
                         : 0;
    H5free_memory(size > 0 ? std::exchange(*buffer, plain) : plain);
    *room = size > 0 ? values[2] : *room;
    return size;
}

/// A NetCDF coordinate variable is an HDF5 dimension scale.
void read_coordinate(hid_t scale, Variable::Dimension& dimension) {
    std::array<char, 256> path{};
    checked(H5Iget_name(scale, path.data(), path.size()));
    dimension.name = lower_case(Path(path.data()).filename().string());
    const std::vector<Index> sizes = dimensions_of(scale);
    const auto unit = metres_in(text_attribute(scale, "units"));
    if (unit && sizes.size() == 1 && sizes[0] > 1 && sizes[0] <= max_side_voxels) {
        std::vector<double> places(sizes[0]);
        checked(H5Dread(scale, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, places.data()));
        dimension.step_m =
            std::abs(places.back() - places.front()) / static_cast<double>(sizes[0] - 1) * *unit;
    }
}

class Hdf5Variable final : public Variable {
public:
    Hdf5Variable(const Path& path, hid_t file, const std::string& dataset)
        : path_(path), file_(file), dataset_(open_dataset(file, dataset)),
          native_(H5Tget_native_type(Handle(H5Dget_type(dataset_)), H5T_DIR_DEFAULT)) {
        name = dataset;
        // h5py stores booleans as an enumeration of bytes.
        const H5T_class_t family = H5Tget_class(native_);
        if (family != H5T_INTEGER && family != H5T_FLOAT && family != H5T_ENUM) {
            throw InputError("{} does not hold plain booleans, integers or floats.", path);
        }
        type = {family == H5T_FLOAT                    ? SampleKind::floating
                : H5Tget_sign(native_) == H5T_SGN_NONE ? SampleKind::unsigned_integer
                                                       : SampleKind::signed_integer,
                static_cast<int>(H5Tget_size(native_))};
        for (unsigned place = 0; const Index size : dimensions_of(dataset_)) {
            dimensions.push_back({size});
            hid_t scale = H5I_INVALID_HID;
            const auto keep = [](hid_t, unsigned, hid_t found, void* into) {
                *static_cast<hid_t*>(into) = H5Oopen(found, ".", H5P_DEFAULT);
                return 1;
            };
            if (H5DSget_num_scales(dataset_, place) > 0 &&
                H5DSiterate_scales(dataset_, place, nullptr, keep, &scale) > 0) {
                read_coordinate(Handle(scale), dimensions.back());
            }
            ++place;
        }
    }

    [[nodiscard]] std::vector<double> numbers(const char* key, Of owner) const override {
        return number_attribute(owner == Of::file ? file_ : hid_t{dataset_}, key);
    }
    [[nodiscard]] std::string words(const char* key, Of owner) const override {
        return text_attribute(owner == Of::file ? file_ : hid_t{dataset_}, key);
    }

    void read(const std::vector<Index>& start, const std::vector<Index>& count,
              void* into) const override {
        if (!std::exchange(checked_, true)) {
            require_readable();
        }
        const std::vector<hsize_t> first(start.begin(), start.end());
        const std::vector<hsize_t> sizes(count.begin(), count.end());
        const Handle in_file(H5Dget_space(dataset_));
        checked(H5Sselect_hyperslab(in_file, H5S_SELECT_SET, first.data(), nullptr, sizes.data(),
                                    nullptr));
        checked(
            H5Dread(dataset_, native_,
                    Handle(H5Screate_simple(static_cast<int>(sizes.size()), sizes.data(), nullptr)),
                    in_file, H5P_DEFAULT, into));
    }

private:
    void require_readable() const {
        H5D_space_status_t status{};
        checked(H5Dget_space_status(dataset_, &status));
        if (status != H5D_SPACE_STATUS_ALLOCATED) {
            throw InputError("Parts of {} in {} were never written, so they are neither pore nor "
                             "grain. Was the program that wrote it stopped?",
                             name, path_);
        }
        const Handle creation(H5Dget_create_plist(dataset_));
        for (int place = 0; place < H5Pget_nfilters(creation); ++place) {
            std::array<char, 64> filter{};
            if (H5Zfilter_avail(H5Pget_filter2(creation, place, nullptr, nullptr, nullptr,
                                               filter.size(), filter.data(), nullptr)) <= 0) {
                throw InputError("{} is packed with the plugin \"{}\". Save it with gzip or LZF, "
                                 "as `h5repack -f GZIP=4` does.",
                                 path_, single_line(filter.data()));
            }
        }
    }

    Path path_;
    hid_t file_;
    Handle dataset_;
    Handle native_;
    mutable bool checked_ = false;
};

Scan read_volume(const Path& path, const ScanRequest& request, const Job& job) {
    const Handle file = open_file(path);
    static const H5Z_class2_t lzf{H5Z_CLASS_T_VERS, 32000,   0,         1, "lzf",
                                  nullptr,          nullptr, unpack_lzf};
    static const herr_t registered = H5Zregister(&lzf);
    checked(registered);
    std::vector<std::string> volumes;
    std::vector<std::string> larger;
    for (const std::string& name : find_objects(file, H5O_TYPE_DATASET)) {
        if (const std::vector<Index> sizes = dimensions_of(open_dataset(file, name));
            sizes.size() >= 3) {
            (is_volume(sizes) ? volumes : larger).push_back(name);
        }
    }
    require_a_volume(path, volumes, larger);
    const std::string wanted = request.dataset.substr(request.dataset.starts_with('/') ? 1 : 0);
    return read_variable(Hdf5Variable(path, file, choose_dataset(path, volumes, wanted)), path,
                         request, job);
}

} // namespace

Scan read_hdf5(const Path& path, const ScanRequest& request, const Job& job) {
    try {
        return read_volume(path, request, job);
    } catch (const Failure&) {
        throw InputError("{} is cut off, damaged, or not an HDF5 file.", path);
    }
}

} // namespace arenite
