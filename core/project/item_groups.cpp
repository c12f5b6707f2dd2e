#include "project/item_groups.h"

#include "base/limits.h"
#include "base/units.h"

namespace arenite {

namespace {

using namespace hdf5;

template <typename T>
hid_t native_type() {
    return std::is_same_v<T, double> ? H5T_NATIVE_DOUBLE : H5T_NATIVE_UINT8;
}

/// With a checksum, so that damage is found and not read as data.
template <typename Values>
void write_array(hid_t group, const char* name, const Values& values, std::vector<hsize_t> sizes) {
    const hid_t type = native_type<std::ranges::range_value_t<Values>>();
    const auto rank = static_cast<int>(sizes.size());
    const Handle space(H5Screate_simple(rank, sizes.data(), nullptr));
    const Handle creation(H5Pcreate(H5P_DATASET_CREATE));
    if (!values.empty()) {
        sizes.back() = std::min<hsize_t>(sizes.back(), 1 << 20);
        checked(H5Pset_chunk(creation, rank, sizes.data()));
        checked(H5Pset_fletcher32(creation));
    }
    const Handle dataset(H5Dcreate2(group, name, type, space, H5P_DEFAULT, creation, H5P_DEFAULT));
    checked(H5Dwrite(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data()));
}

template <typename Values>
Values read_array(hid_t group, const char* name) {
    using Value = Values::value_type;
    const Handle dataset = open_dataset(group, name);
    const Index size = checked(H5Sget_simple_extent_npoints(Handle(H5Dget_space(dataset))));
    require_memory(3.0 * static_cast<double>(size) * sizeof(Value), "an item of the project");
    Values values(size, Value{});
    checked(H5Dread(dataset, native_type<Value>(), H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data()));
    return values;
}

void require(bool sound) {
    if (!sound) {
        throw Failure();
    }
}

Json json_attribute(hid_t group, const char* name) {
    return Json::parse(text_attribute(group, name));
}

void write_content(hid_t group, const PackedRock& rock) {
    write_attribute(group, "voxel_um", to_micrometres(rock.voxel_m()));
    write_attribute(group, "width_voxels", rock.shape().x);
    const Handle dataset =
        create_volume(group, "packed_pores", rock.packed_shape(), rock.slab_shape());
    for (Index z = 0; const std::string& slab : rock.slabs()) {
        checked(H5Dwrite_chunk(dataset, H5P_DEFAULT, 0, sizes_of({z, 0, 0}).data(), slab.size(),
                               slab.data()));
        z += rock.slab_shape().z;
    }
}

PackedRock read_rock(hid_t group, const Job& job) {
    const Handle dataset = open_dataset(group, "packed_pores");
    const std::vector<Index> sizes = dimensions_of(dataset);
    const double width = number_attribute(group, "width_voxels").at(0);
    require(sizes.size() == 3 && width >= 1 && width <= max_side_voxels);
    const Shape shape{sizes[0], sizes[1], static_cast<Index>(width)};
    require_within_limits(shape, "a rock of the project");
    require(sizes[2] == (shape.x + 7) / 8 && H5Dget_storage_size(dataset) > 0);
    const double voxel_m = number_attribute(group, "voxel_um").at(0) * units::micrometre;
    require_voxel_size(voxel_m);
    const auto fill = [&](Index first, Array3<std::uint8_t>& slab) {
        silence();
        const Selection selection(
            dataset,
            {{first, 0, 0}, {std::min(first + slab.shape().z, shape.z), sizes[1], sizes[2]}});
        checked(H5Dread(dataset, H5T_NATIVE_UINT8, selection.in_memory, selection.in_file,
                        H5P_DEFAULT, slab.values().data()));
    };
    return {shape, voxel_m, fill, job};
}

void write_content(hid_t group, const WellLog& log) {
    Json curves = Json::array();
    std::vector<double> values;
    for (const LogCurve& curve : log.curves) {
        curves.push_back(
            {{"name", curve.name}, {"unit", curve.unit}, {"description", curve.description}});
        values.insert(values.end(), curve.values.begin(), curve.values.end());
    }
    write_attribute(group, "header", to_text({{"well", log.well}, {"curves", curves}}));
    write_array(group, "depth_m", log.depth_m, {log.depth_m.size()});
    write_array(group, "values", values, {log.curves.size(), log.depth_m.size()});
}

WellLog read_log(hid_t group) {
    const Json header = json_attribute(group, "header");
    WellLog log{header.at("well"), read_array<std::vector<double>>(group, "depth_m")};
    const auto values = read_array<std::vector<double>>(group, "values");
    require(!log.depth_m.empty() &&
            values.size() == header.at("curves").size() * log.depth_m.size());
    for (auto next = values.begin(); const Json& curve : header.at("curves")) {
        log.curves.push_back({curve.at("name"),
                              curve.at("unit"),
                              curve.at("description"),
                              {next, next + std::ssize(log.depth_m)}});
        next += std::ssize(log.depth_m);
    }
    return log;
}

void write_content(hid_t group, const LockedGrid& grid) {
    const auto sizes = sizes_of(grid.porosity.shape());
    write_array(group, "porosity", grid.porosity.values(), {sizes.begin(), sizes.end()});
    write_array(group, "locked", grid.locked.values(), {sizes.begin(), sizes.end()});
}

LockedGrid read_locked_grid(hid_t group) {
    const std::vector<Index> sizes = dimensions_of(open_dataset(group, "porosity"));
    require(sizes.size() == 3 && sizes == dimensions_of(open_dataset(group, "locked")));
    LockedGrid grid(uniform_grid({sizes[0], sizes[1], sizes[2]}, 0));
    std::ranges::copy(read_array<std::vector<double>>(group, "porosity"),
                      grid.porosity.values().begin());
    std::ranges::copy(read_array<std::vector<std::uint8_t>>(group, "locked"),
                      grid.locked.values().begin());
    require_valid(grid.porosity);
    return grid;
}

void write_content(hid_t group, const Model& model) {
    std::string bytes;
    write_safetensors(to_tensor_file(model), [&](std::string_view more) { bytes += more; });
    write_array(group, "safetensors", bytes, {bytes.size()});
}

Model read_model(hid_t group, const std::string& name) {
    std::istringstream bytes(read_array<std::string>(group, "safetensors"));
    return from_tensor_file(read_safetensors(bytes, name), name);
}

void write_content(hid_t group, const Findings& findings) {
    const std::string json = to_text(findings.json);
    write_array(group, "json", json, {json.size()});
}

Content read_content(hid_t group, const Item& item, const Job& job) {
    switch (item.kind) {
    case ItemKind::log:
        return read_log(group);
    case ItemKind::grid:
        return read_locked_grid(group);
    case ItemKind::model:
        return read_model(group, item.name);
    case ItemKind::result:
        return Findings{Json::parse(read_array<std::string>(group, "json"))};
    default:
        return read_rock(group, job);
    }
}

} // namespace

void write_item(hid_t group, const Item& item) {
    write_attribute(group, "name", item.name);
    write_attribute(group, "revision", item.revision);
    write_attribute(group, "record", to_text(item.record));
    std::visit([&](const auto& content) { write_content(group, content); }, *item.content);
}

Item read_item(hid_t group, ItemKind kind, const std::string& id, const Job& job) {
    Item item{id,
              kind,
              text_attribute(group, "name"),
              text_attribute(group, "revision"),
              json_attribute(group, "record"),
              nullptr};
    // A revision names a file of the autosave.
    require(item.record.is_object() && !item.revision.empty() &&
            item.revision.find_first_not_of("0123456789abcdef") == std::string::npos);
    item.content = std::make_shared<const Content>(read_content(group, item, job));
    return item;
}

} // namespace arenite
