#include "io/hdf5.h"

#include "base/errors.h"

namespace arenite::hdf5 {

namespace {

void write_scalar(hid_t object, const char* name, hid_t type, const void* value) {
    const Handle scalar(H5Screate(H5S_SCALAR));
    checked(H5Awrite(Handle(H5Acreate2(object, name, type, scalar, H5P_DEFAULT, H5P_DEFAULT)), type,
                     value));
}

Index values_in(hid_t attribute) {
    return checked(H5Sget_simple_extent_npoints(Handle(H5Aget_space(attribute))));
}

} // namespace

void silence() {
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
}

Handle open_file(const Path& path) {
    open_input(path);
    silence();
    const Handle access(H5Pcreate(H5P_FILE_ACCESS));
    checked(H5Pset_file_locking(access, false, true));
    return Handle(H5Fopen(path.c_str(), H5F_ACC_RDONLY, access));
}

Handle open_dataset(hid_t file, const std::string& name) {
    const Handle access(H5Pcreate(H5P_DATASET_ACCESS));
    const auto refuse = [](const char*, const char*, const char*, const char*, unsigned*, hid_t,
                           void*) { return -1; };
    checked(H5Pset_elink_cb(access, refuse, nullptr));
    {
        const Handle creation(H5Dget_create_plist(Handle(H5Dopen2(file, name.c_str(), access))));
        if (H5Pget_layout(creation) == H5D_VIRTUAL || H5Pget_external_count(creation) > 0) {
            throw InputError("The dataset {} keeps its values in other files.", name);
        }
    }
    return Handle(H5Dopen2(file, name.c_str(), access));
}

std::vector<std::string> find_objects(hid_t file, H5O_type_t type) {
    using Search = std::pair<H5O_type_t, std::vector<std::string>>;
    Search search{type, {}};
    const auto collect = [](hid_t, const char* name, const H5O_info2_t* info, void* into) {
        if (auto* found = static_cast<Search*>(into); info->type == found->first) {
            found->second.emplace_back(name);
        }
        return 0;
    };
    checked(H5Ovisit3(file, H5_INDEX_NAME, H5_ITER_INC, collect, &search, H5O_INFO_BASIC));
    return search.second;
}

std::array<hsize_t, 3> sizes_of(Point point) {
    return {static_cast<hsize_t>(point.z), static_cast<hsize_t>(point.y),
            static_cast<hsize_t>(point.x)};
}

std::vector<Index> dimensions_of(hid_t dataset) {
    const Handle space(H5Dget_space(dataset));
    std::vector<hsize_t> sizes(checked(H5Sget_simple_extent_ndims(space)));
    checked(H5Sget_simple_extent_dims(space, sizes.data(), nullptr));
    return {sizes.begin(), sizes.end()};
}

Selection::Selection(hid_t dataset, const Box& box)
    : in_file(H5Dget_space(dataset)),
      in_memory(H5Screate_simple(3, sizes_of(box.shape()).data(), nullptr)) {
    checked(H5Sselect_hyperslab(in_file, H5S_SELECT_SET, sizes_of(box.begin).data(), nullptr,
                                sizes_of(box.shape()).data(), nullptr));
}

Handle create_volume(hid_t parent, const char* name, Shape shape, Shape chunk) {
    const Handle creation(H5Pcreate(H5P_DATASET_CREATE));
    checked(H5Pset_chunk(creation, 3, sizes_of(grown({{}, chunk}, 0, shape).shape()).data()));
    checked(H5Pset_deflate(creation, 4));
    const Handle space(H5Screate_simple(3, sizes_of(shape).data(), nullptr));
    return Handle(
        H5Dcreate2(parent, name, H5T_STD_U8LE, space, H5P_DEFAULT, creation, H5P_DEFAULT));
}

std::vector<double> number_attribute(hid_t object, const char* name) {
    constexpr Index max_values = 64;
    if (checked(H5Aexists(object, name)) == 0) {
        return {};
    }
    const Handle attribute(H5Aopen(object, name, H5P_DEFAULT));
    std::vector<double> values(std::min(values_in(attribute), max_values));
    if (values.empty() || std::ssize(values) == max_values ||
        H5Aread(attribute, H5T_NATIVE_DOUBLE, values.data()) < 0) {
        return {};
    }
    return values;
}

std::string text_attribute(hid_t object, const char* name) {
    if (checked(H5Aexists(object, name)) == 0) {
        return {};
    }
    const Handle attribute(H5Aopen(object, name, H5P_DEFAULT));
    const Handle type(H5Aget_type(attribute));
    if (H5Tget_class(type) != H5T_STRING || values_in(attribute) != 1) {
        return {};
    }
    if (checked(H5Tis_variable_str(type)) == 0) {
        std::string padded(H5Tget_size(type), '\0');
        checked(H5Aread(attribute, type, padded.data()));
        return padded.substr(0, padded.find('\0'));
    }
    char* letters = nullptr;
    checked(H5Aread(attribute, type, static_cast<void*>(&letters)));
    std::string value = letters != nullptr ? letters : "";
    H5free_memory(letters);
    return value;
}

void write_attribute(hid_t object, const char* name, double value) {
    write_scalar(object, name, H5T_NATIVE_DOUBLE, &value);
}

void write_attribute(hid_t object, const char* name, Index value) {
    write_scalar(object, name, H5T_NATIVE_INT64, &value);
}

void write_attribute(hid_t object, const char* name, const std::string& value) {
    const Handle type(H5Tcopy(H5T_C_S1));
    checked(H5Tset_size(type, H5T_VARIABLE));
    checked(H5Tset_cset(type, H5T_CSET_UTF8));
    const char* letters = value.c_str();
    write_scalar(object, name, type, static_cast<const void*>(&letters));
}

void write_fixed_attribute(hid_t object, const char* name, const std::string& value) {
    const Handle type(H5Tcopy(H5T_C_S1));
    checked(H5Tset_size(type, value.size() + 1));
    checked(H5Tset_cset(type, H5T_CSET_UTF8));
    write_scalar(object, name, type, value.c_str());
}

} // namespace arenite::hdf5
