#pragma once

// A thin layer over HDF5's C interface. Whatever fails throws Failure.

#include "base/array3.h"
#include "base/files.h"

#include <hdf5.h>
#include <optional>

namespace arenite::hdf5 {

/// The caller knows whether the input or the disk is to blame.
class Failure : public std::exception {};

template <typename Status>
Status checked(Status status) {
    if (status < 0) {
        throw Failure();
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

/// Keeps HDF5's messages off the terminal, on this thread.
void silence();
/// Takes no lock, which some shared file systems refuse.
Handle open_file(const Path& path);
/// Throws InputError if the dataset keeps its values in other files, which the user never chose.
Handle open_dataset(hid_t file, const std::string& name);
/// The paths of all objects of a type. Links to other files are not followed.
std::vector<std::string> find_objects(hid_t file, H5O_type_t type);

std::array<hsize_t, 3> sizes_of(Point point);
std::vector<Index> dimensions_of(hid_t dataset);

/// A box of a 3D dataset, and the same voxels in memory.
struct Selection {
    Selection(hid_t dataset, const Box& box);
    Handle in_file;
    Handle in_memory;
};

/// A 3D dataset of bytes, in deflated chunks.
Handle create_volume(hid_t parent, const char* name, Shape shape, Shape chunk);

/// Nothing if the attribute is absent or does not hold numbers.
std::vector<double> number_attribute(hid_t object, const char* name);
/// Nothing if the attribute is absent or is not one string.
std::string text_attribute(hid_t object, const char* name);

void write_attribute(hid_t object, const char* name, double value);
void write_attribute(hid_t object, const char* name, Index value);
void write_attribute(hid_t object, const char* name, const std::string& value);
/// Text of fixed length, which is stored with the attribute itself.
void write_fixed_attribute(hid_t object, const char* name, const std::string& value);

} // namespace arenite::hdf5
