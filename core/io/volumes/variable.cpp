#include "io/volumes/variable.h"

#include "base/grid.h"
#include "base/limits.h"
#include "base/units.h"
#include "io/volumes/spacing.h"

#include <cstring>
#include <numeric>

namespace arenite {

namespace {

using Of = Variable::Of;

/// The dimension for each axis. Those that are not named x, y and z are z, y, x.
Zyx<std::size_t> dimensions_of_axes(const Variable& variable) {
    std::vector<std::size_t> kept(variable.dimensions.size());
    std::iota(kept.begin(), kept.end(), 0);
    while (kept.size() > 3) {
        kept.erase(std::ranges::find(
            kept, 1, [&](std::size_t place) { return variable.dimensions[place].size; }));
    }
    Zyx<std::size_t> found;
    for (const Axis axis : all_axes) {
        const auto place = std::ranges::find(
            kept, name(axis), [&](std::size_t each) { return variable.dimensions[each].name; });
        if (place == kept.end()) {
            return {kept[0], kept[1], kept[2]};
        }
        found[axis] = *place;
    }
    return found;
}

std::optional<double> one_number(const Variable& variable, const char* key, const Path& path) {
    const std::vector<double> values = variable.numbers(key, Of::variable);
    if (values.size() > 1 || !variable.words(key, Of::variable).empty()) {
        throw InputError("The attribute {} of {} must be one number.", key, path);
    }
    return values.empty() ? std::nullopt : std::optional(values[0]);
}

/// Ours, that of Fiji and ilastik, that of the ANU's scanners, or that of the coordinates.
void read_spacing(const Variable& variable, Zyx<std::size_t> dimension, const Path& path,
                  Scan& scan) {
    const auto zyx = variable.numbers("element_size_um", Of::variable);
    const auto xyz = variable.numbers("voxel_size_xyz", Of::file);
    if (const auto side = one_number(variable, "voxel_um", path)) {
        scan.spacing_m = {*side * units::micrometre, *side * units::micrometre,
                          *side * units::micrometre};
    } else if (zyx.size() == 3) {
        set_spacing(scan, {zyx[2], zyx[1], zyx[0]}, units::micrometre);
    } else if (xyz.size() == 3) {
        set_spacing(scan, xyz, metres_in(variable.words("voxel_unit", Of::file)));
    } else {
        const auto step = [&](Axis axis) { return variable.dimensions[dimension[axis]].step_m; };
        set_spacing(scan, {step(Axis::x), step(Axis::y), step(Axis::z)}, 1);
    }
}

void read_samples_of(const Variable& variable, Zyx<std::size_t> dimension, Scan& scan,
                     const Job& job) {
    const Shape shape = scan.shape();
    for (Index z = 0; z < shape.z; z += cell_voxels) {
        job.report(z, shape.z);
        const Box slab = grown({{z, 0, 0}, {z + cell_voxels, shape.y, shape.x}}, 0, shape);
        std::vector<Index> start(variable.dimensions.size(), 0);
        std::vector<Index> sizes(start.size(), 1);
        for (const Axis axis : all_axes) {
            start[dimension[axis]] = scan.origin[axis] + slab.begin[axis];
            sizes[dimension[axis]] = slab.shape()[axis];
        }
        if (dimension.z < dimension.y && dimension.y < dimension.x) {
            variable.read(start, sizes, scan.row(z, 0));
            continue;
        }
        const Index bytes = scan.type().bytes;
        std::vector<char> values(count(slab.shape()) * bytes);
        variable.read(start, sizes, values.data());
        Point stride;
        for (const Axis axis : all_axes) {
            stride[axis] = std::accumulate(sizes.begin() + static_cast<Index>(dimension[axis]) + 1,
                                           sizes.end(), bytes, std::multiplies());
        }
        char* into = scan.row(z, 0);
        for_each_point(slab.shape(), [&](Point at) {
            std::memcpy(into, &values[at.z * stride.z + at.y * stride.y + at.x * stride.x], bytes);
            into += bytes;
        });
    }
}

} // namespace

bool is_volume(const std::vector<Index>& sizes) {
    return sizes.size() >= 3 && std::ssize(sizes) - std::ranges::count(sizes, 1) <= 3;
}

void require_a_volume(const Path& path, const std::vector<std::string>& volumes,
                      const std::vector<std::string>& larger) {
    if (volumes.empty() && !larger.empty()) {
        throw InputError(
            "{} holds no 3D dataset: {} has several channels or times. Save one of them.", path,
            listed(larger));
    }
}

Scan read_variable(const Variable& variable, const Path& path, const ScanRequest& request,
                   const Job& job) {
    const Zyx<std::size_t> dimension = dimensions_of_axes(variable);
    const Shape shape{variable.dimensions[dimension.z].size, variable.dimensions[dimension.y].size,
                      variable.dimensions[dimension.x].size};
    require_within_limits(shape, text("{}", path));
    // Classic NetCDF has no unsigned types. The ANU's files mask a voxel with the highest value.
    const bool from_anu =
        !variable.numbers("zdim_total", Of::file).empty() &&
        variable.type.kind != SampleKind::floating &&
        (variable.name.starts_with("tomo") || variable.name.starts_with("segmented"));
    SampleType type = variable.type;
    if (type.kind == SampleKind::signed_integer &&
        (from_anu || lower_case(variable.words("_Unsigned", Of::variable)) == "true")) {
        type.kind = SampleKind::unsigned_integer;
    }
    Scan scan = allocate_scan(type, shape, request.crop);
    const double all_ones = std::ldexp(1.0, 8 * type.bytes) - 1;
    scan.no_data = from_anu ? std::optional(all_ones) : std::nullopt;
    for (const char* key : {"missing_value", "_FillValue"}) {
        if (const auto fill = one_number(variable, key, path)) {
            scan.no_data = *fill < 0 && type.kind == SampleKind::unsigned_integer
                               ? *fill + all_ones + 1
                               : *fill;
        }
    }
    scan.pore_label = one_number(variable, "pore_label", path);
    read_spacing(variable, dimension, path, scan);
    read_samples_of(variable, dimension, scan, job);
    rescale(scan, one_number(variable, "scale_factor", path).value_or(1),
            one_number(variable, "add_offset", path).value_or(0));
    if (const auto range = variable.numbers("zdim_range", Of::file),
        total = variable.numbers("zdim_total", Of::file);
        range.size() == 2 && total.size() == 1 && total[0] > static_cast<double>(shape.z) &&
        total[0] <= max_side_voxels && range[0] >= 0 && range[0] < total[0]) {
        scan.block = {static_cast<Index>(range[0]), static_cast<Index>(total[0])};
    }
    return scan;
}

} // namespace arenite
