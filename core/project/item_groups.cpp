#include "project/item_groups.h"

#include "base/fields.h"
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

/// The words in a file are ours, so a fault in them is damage.
void read_json_attribute(hid_t group, const char* name, const Fields::Listing& listing) {
    try {
        Fields::read(read_text(group, name), listing);
    } catch (const InputError&) {
        throw Failure();
    }
}

void write_content(hid_t group, const PackedRock& rock) {
    write_attribute(group, "voxel_um", to_micrometres(rock.voxel_m()));
    write_attribute(group, "width_voxels", rock.shape().x);
    write_attribute(group, "pore_voxels", rock.pore_voxels());
    const Shape slab_shape = PackedRock::slab_shape(rock.shape());
    const Handle dataset =
        create_volume(group, "packed_pores", PackedRock::packed_shape(rock.shape()), slab_shape);
    for (Index index = 0; index < rock.slab_count(); ++index) {
        const std::string slab = rock.slab(index);
        checked(H5Dwrite_chunk(dataset, H5P_DEFAULT, 0,
                               sizes_of({index * slab_shape.z, 0, 0}).data(), slab.size(),
                               slab.data()));
    }
    if (const PackedRock* voxels = rock.microporous()) {
        const Handle inner(H5Gcreate2(group, "microporous", H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT));
        write_text(inner, "properties", to_json(rock.micro()));
        write_content(inner, *voxels);
    }
}

/// There are none unless the chunks are our slabs, which a tool such as h5repack may change.
std::vector<PackedRock::Extent> slab_extents(hid_t dataset, Shape voxels) {
    const Shape slab = PackedRock::slab_shape(voxels);
    const Handle creation(H5Dget_create_plist(dataset));
    std::array<hsize_t, 3> chunk{};
    if (H5Pget_chunk(creation, 3, chunk.data()) != 3 || chunk != sizes_of(slab) ||
        H5Pget_nfilters(creation) != 1 ||
        H5Pget_filter2(creation, 0, nullptr, nullptr, nullptr, 0, nullptr, nullptr) !=
            H5Z_FILTER_DEFLATE) {
        return {};
    }
    std::vector<PackedRock::Extent> extents;
    for (Index z = 0; z < voxels.z; z += slab.z) {
        unsigned skipped_filters = 0;
        haddr_t address = 0;
        hsize_t bytes = 0;
        checked(H5Dget_chunk_info_by_coord(dataset, sizes_of({z, 0, 0}).data(), &skipped_filters,
                                           &address, &bytes));
        if (skipped_filters != 0 || bytes < 8 || std::cmp_greater(bytes, 2 * count(slab) + 64)) {
            return {};
        }
        extents.push_back({address, bytes});
    }
    return extents;
}

PackedRock read_phase(hid_t group, const std::shared_ptr<const platform::OpenFile>& file,
                      const Job& job) {
    const Handle dataset = open_dataset(group, "packed_pores");
    const std::vector<Index> sizes = dimensions_of(dataset);
    const double width = number_attribute(group, "width_voxels").at(0);
    require(sizes.size() == 3 && width >= 1 && width <= max_side_voxels);
    const Shape shape{sizes[0], sizes[1], static_cast<Index>(width)};
    require_within_limits(shape, "a rock of the project");
    require(sizes[2] == (shape.x + 7) / 8 && H5Dget_storage_size(dataset) > 0);
    const double voxel_m = number_attribute(group, "voxel_um").at(0) * units::micrometre;
    require_voxel_size(voxel_m);
    // Format 1 does not count the pores, so its voxels are read at once.
    const std::vector<double> pores = number_attribute(group, "pore_voxels");
    if (auto extents = slab_extents(dataset, shape); pores.size() == 1 && !extents.empty()) {
        return {shape, voxel_m, std::llround(pores[0]), file, std::move(extents)};
    }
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

PackedRock read_rock(hid_t group, const std::shared_ptr<const platform::OpenFile>& file,
                     const Job& job) {
    PackedRock rock = read_phase(group, file, job);
    if (checked(H5Lexists(group, "microporous", H5P_DEFAULT)) > 0) {
        const Handle inner(H5Gopen2(group, "microporous", H5P_DEFAULT));
        Microporosity micro;
        read_json_attribute(inner, "properties", [&](Fields& field) { fields(field, micro); });
        rock.add_microporous(read_phase(inner, file, job), micro);
        require(rock.microporous()->shape() == rock.shape());
    }
    return rock;
}

struct CurveTitle {
    std::string name;
    std::string unit;
    std::string description;
};

void fields(Fields& field, CurveTitle& title) {
    field.needed("name", title.name);
    field.needed("unit", title.unit);
    field.needed("description", title.description);
}

Fields::Listing log_header(WellLog& log, std::vector<CurveTitle>& titles) {
    return [&](Fields& field) {
        field.needed("well", log.well);
        field.if_any("uwi", log.uwi);
        field.needed("curves", titles);
    };
}

void write_content(hid_t group, const WellLog& log) {
    WellLog names{.well = log.well, .uwi = log.uwi};
    std::vector<CurveTitle> titles;
    std::vector<double> values;
    for (const LogCurve& curve : log.curves) {
        titles.push_back({curve.name, curve.unit, curve.description});
        values.insert(values.end(), curve.values.begin(), curve.values.end());
    }
    write_text(group, "header", Fields::write(log_header(names, titles)));
    write_array(group, "depth_m", log.depth_m, {log.depth_m.size()});
    write_array(group, "values", values, {log.curves.size(), log.depth_m.size()});
}

WellLog read_log(hid_t group) {
    WellLog log{{}, read_array<std::vector<double>>(group, "depth_m")};
    std::vector<CurveTitle> titles;
    read_json_attribute(group, "header", log_header(log, titles));
    const auto values = read_array<std::vector<double>>(group, "values");
    require(!log.depth_m.empty() && values.size() == titles.size() * log.depth_m.size());
    for (auto next = values.begin(); const CurveTitle& title : titles) {
        log.curves.push_back(
            {title.name, title.unit, title.description, {next, next + std::ssize(log.depth_m)}});
        next += std::ssize(log.depth_m);
    }
    return log;
}

void write_content(hid_t group, const Grid& grid) {
    const auto sizes = sizes_of(grid.porosity.shape());
    write_attribute(group, "cell_voxels", grid.cell_side);
    for (const CellProperty& property : cell_properties) {
        write_array(group, property.name, (grid.*property.values).values(),
                    {sizes.begin(), sizes.end()});
    }
    write_array(group, "locked", grid.locked.values(), {sizes.begin(), sizes.end()});
}

Grid read_grid_item(hid_t group) {
    const std::vector<Index> sizes = dimensions_of(open_dataset(group, "porosity"));
    require(sizes.size() == 3 && sizes == dimensions_of(open_dataset(group, "locked")));
    Grid grid(uniform_grid({sizes[0], sizes[1], sizes[2]}, 0));
    for (const double side : number_attribute(group, "cell_voxels")) {
        require_cell_side(std::llround(side), "a grid of the project");
    }
    for (const CellProperty& property : cell_properties) {
        if (H5Lexists(group, property.name, H5P_DEFAULT) == 0) { // format 1 has only porosity
            continue;
        }
        const auto values = read_array<std::vector<double>>(group, property.name);
        Array3<double>& cells = grid.*property.values = Array3<double>(grid.shape());
        require(std::ssize(values) == cells.size());
        std::ranges::copy(values, cells.values().begin());
    }
    std::ranges::copy(read_array<std::vector<std::uint8_t>>(group, "locked"),
                      grid.locked.values().begin());
    require_valid(grid);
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

Content read_stored_result(const std::string& json, const std::string& type) {
    try {
        return read_result(type, json);
    } catch (const InputError&) {
        throw Failure();
    }
}

Content read_content(hid_t group, const Item& item, const std::string& type,
                     const std::shared_ptr<const platform::OpenFile>& file, const Job& job) {
    switch (item.kind) {
    case ItemKind::log:
        return read_log(group);
    case ItemKind::grid:
        return read_grid_item(group);
    case ItemKind::model:
        return read_model(group, item.name);
    case ItemKind::result:
        return read_stored_result(*item.stored_json, type);
    default:
        return read_rock(group, file, job);
    }
}

} // namespace

void write_text(hid_t object, const char* name, const std::string& words) {
    write_attribute(object, name, words);
    write_fixed_attribute(object, text("{}_checked", name).c_str(), words);
}

std::string read_text(hid_t object, const char* name) {
    const std::string copy = text("{}_checked", name);
    return text_attribute(object,
                          checked(H5Aexists(object, copy.c_str())) > 0 ? copy.c_str() : name);
}

void write_item(hid_t group, const Item& item) {
    write_text(group, "name", item.name);
    write_text(group, "revision", item.revision);
    write_text(group, "record", Fields::write([&](Fields& field) { record_fields(field, item); }));
    std::visit(
        [&](const auto& content) {
            if constexpr (requires { write_content(group, content); }) {
                write_content(group, content);
            } else {
                const std::string json =
                    item.stored_json ? *item.stored_json : result_json(*item.content);
                write_array(group, "json", json, {json.size()});
            }
        },
        *item.content);
}

Item read_item(hid_t group, ItemKind kind, const std::string& id,
               const std::shared_ptr<const platform::OpenFile>& file, const Job& job) {

    Item item{id, kind, read_text(group, "name"), read_text(group, "revision"), nullptr};
    // A revision names a file of the autosave.
    require(!item.revision.empty() &&
            item.revision.find_first_not_of("0123456789abcdef") == std::string::npos);
    std::string type;
    read_json_attribute(group, "record", [&](Fields& field) { record_fields(field, item, type); });
    if (kind == ItemKind::result) {
        item.stored_json =
            std::make_shared<const std::string>(read_array<std::string>(group, "json"));
    }
    item.content = std::make_shared<const Content>(read_content(group, item, type, file, job));
    return item;
}

} // namespace arenite
