#include "base/grid.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"
#include "io/hdf5.h"
#include "io/volumes/hdf5_volume.h"

#include <H5DSpublic.h>
#include <cmath>

namespace arenite {

namespace {

using namespace hdf5;

/// What a NetCDF coordinate variable, which is an HDF5 dimension scale, says of an axis.
struct Coordinate {
    std::string name;
    double step_m = 0;
};

Coordinate read_coordinate(hid_t scale) {
    std::array<char, 256> path{};
    checked(H5Iget_name(scale, path.data(), path.size()));
    Coordinate coordinate{lower_case(Path(path.data()).filename().string())};
    const std::vector<Index> sizes = dimensions_of(scale);
    const auto unit = metres_in(text_attribute(scale, "units"));
    if (unit && sizes.size() == 1 && sizes[0] > 1 && sizes[0] <= max_side_voxels) {
        std::vector<double> places(sizes[0]);
        checked(H5Dread(scale, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, places.data()));
        coordinate.step_m =
            std::abs(places.back() - places.front()) / static_cast<double>(sizes[0] - 1) * *unit;
    }
    return coordinate;
}

std::array<Coordinate, 3> coordinates_of(hid_t dataset) {
    std::array<Coordinate, 3> coordinates;
    for (unsigned axis = 0; axis < coordinates.size(); ++axis) {
        hid_t scale = H5I_INVALID_HID;
        const auto keep = [](hid_t, unsigned, hid_t found, void* into) {
            *static_cast<hid_t*>(into) = H5Oopen(found, ".", H5P_DEFAULT);
            return 1;
        };
        if (H5DSget_num_scales(dataset, axis) > 0 &&
            H5DSiterate_scales(dataset, axis, nullptr, keep, &scale) > 0) {
            coordinates.at(axis) = read_coordinate(Handle(scale));
        }
    }
    return coordinates;
}

/// The dataset's dimension for each axis. Dimensions that are not named x, y and z are z, y, x.
Zyx<std::size_t> dimensions_by_name(const std::array<Coordinate, 3>& coordinates) {
    Zyx<std::size_t> dimension;
    for (const Axis axis : all_axes) {
        dimension[axis] =
            std::ranges::find(coordinates, name(axis), &Coordinate::name) - coordinates.begin();
        if (dimension[axis] == coordinates.size()) {
            return {0, 1, 2};
        }
    }
    return dimension;
}

std::optional<double> one_number(hid_t dataset, const char* name, const Path& path) {
    const std::vector<double> values = number_attribute(dataset, name);
    if (checked(H5Aexists(dataset, name)) > 0 && values.size() != 1) {
        throw InputError("The attribute {} of {} must be one number.", name, path);
    }
    return values.empty() ? std::nullopt : std::optional(values[0]);
}

/// Ours, that of Fiji and ilastik, or that of the ANU's scanners.
std::optional<Zyx<double>> stated_spacing(hid_t file, hid_t dataset, const Path& path) {
    if (const auto side = one_number(dataset, "voxel_um", path)) {
        return Zyx<double>{*side * units::micrometre, *side * units::micrometre,
                           *side * units::micrometre};
    }
    if (const auto zyx = number_attribute(dataset, "element_size_um"); zyx.size() == 3) {
        return Zyx<double>{zyx[0] * units::micrometre, zyx[1] * units::micrometre,
                           zyx[2] * units::micrometre};
    }
    const auto xyz = number_attribute(file, "voxel_size_xyz");
    if (const auto unit = metres_in(text_attribute(file, "voxel_unit")); unit && xyz.size() == 3) {
        return Zyx<double>{xyz[2] * *unit, xyz[1] * *unit, xyz[0] * *unit};
    }
    return std::nullopt;
}

SampleType sample_type(hid_t type, const Path& path) {
    // h5py stores booleans as an enumeration of bytes.
    const H5T_class_t family = H5Tget_class(type);
    if (family != H5T_INTEGER && family != H5T_FLOAT && family != H5T_ENUM) {
        throw InputError("{} does not hold plain booleans, integers or floats.", path);
    }
    return {family == H5T_FLOAT                 ? SampleKind::floating
            : H5Tget_sign(type) == H5T_SGN_NONE ? SampleKind::unsigned_integer
                                                : SampleKind::signed_integer,
            static_cast<int>(H5Tget_size(type))};
}

template <typename T>
void read_region(hid_t dataset, hid_t type, Zyx<std::size_t> dimension, const Box& region,
                 Array3<T>& into, const Job& job) {
    const auto stored = [&](Point at) {
        std::array<Index, 3> place{};
        place[dimension.z] = at.z;
        place[dimension.y] = at.y;
        place[dimension.x] = at.x;
        return Point{place[0], place[1], place[2]};
    };
    for (Index z = 0; z < region.shape().z; z += cell_voxels) {
        job.report(z, region.shape().z);
        const Box slab = grown({{z, 0, 0}, Point{z + cell_voxels, into.shape().y, into.shape().x}},
                               0, into.shape());
        const Selection selection(
            dataset, {stored(region.begin + slab.begin), stored(region.begin + slab.end)});
        Array3<T> values(stored(slab.shape()));
        checked(H5Dread(dataset, type, selection.in_memory, selection.in_file, H5P_DEFAULT,
                        values.values().data()));
        for_each_point(slab.shape(), [&](Point at) { into[slab.begin + at] = values[stored(at)]; });
    }
}

Scan read_volume(const Path& path, const ScanRequest& request, const Job& job) {
    const Handle file = open_file(path);
    std::vector<std::string> volumes = find_objects(file, H5O_TYPE_DATASET);
    std::erase_if(volumes, [&](const std::string& name) {
        return dimensions_of(open_dataset(file, name)).size() != 3;
    });
    const std::string wanted = request.dataset.substr(request.dataset.starts_with('/') ? 1 : 0);
    const Handle dataset = open_dataset(file, choose_dataset(path, volumes, wanted));

    const auto coordinates = coordinates_of(dataset);
    const Zyx<std::size_t> dimension = dimensions_by_name(coordinates);
    const std::vector<Index> sizes = dimensions_of(dataset);
    const Shape shape{sizes[dimension.z], sizes[dimension.y], sizes[dimension.x]};
    require_within_limits(shape, text("{}", path));
    const Handle type(H5Tget_native_type(Handle(H5Dget_type(dataset)), H5T_DIR_DEFAULT));
    Scan scan = allocate_scan(sample_type(type, path), shape, request.crop);
    scan.pore_label = one_number(dataset, "pore_label", path);
    scan.spacing_m = stated_spacing(file, dataset, path);
    if (!scan.spacing_m && std::ranges::count(coordinates, 0.0, &Coordinate::step_m) == 0) {
        scan.spacing_m = {coordinates[dimension.z].step_m, coordinates[dimension.y].step_m,
                          coordinates[dimension.x].step_m};
    }
    std::visit(
        [&](auto& array) { read_region(dataset, type, dimension, scan.region(), array, job); },
        scan.samples);
    return scan;
}

} // namespace

Scan read_hdf5(const Path& path, const ScanRequest& request, const Job& job) {
    try {
        return read_volume(path, request, job);
    } catch (const Failure&) {
        throw InputError("{} is cut off, damaged, or neither HDF5 nor NetCDF-4.", path);
    }
}

} // namespace arenite
