// docs/formats.md describes the layout.
#include "project/project_file.h"

#include "base/fields.h"
#include "base/installation.h"
#include "project/item_groups.h"

#include <map>

namespace arenite {

namespace {

using namespace hdf5;

constexpr const char* format_name = "arenite-project";
constexpr Index format_version = 2;

std::string folder_of(ItemKind kind) {
    return text("{}s", name(kind));
}

void require_known_version(hid_t file, const Path& path) {
    const std::vector<double> version = number_attribute(file, "format_version");
    if (read_text(file, "format") == format_name && version.size() == 1 &&
        version[0] > format_version) {
        throw InputError("{} was saved by a newer Arenite, in project format {:g}. This one reads "
                         "up to format {}, and leaves the file as it is.",
                         path, version[0], format_version);
    }
}

Project read_items(const Path& path, const Job& job) {
    const Handle file = open_file(path);
    if (read_text(file, "format") != format_name) {
        throw InputError("{} is an HDF5 file, but not an Arenite project.", path);
    }
    require_known_version(file, path);
    const auto held =
        std::make_shared<const platform::OpenFile>(path, platform::OpenFile::Mode::read);
    const std::vector<std::string> groups = find_objects(file, H5O_TYPE_GROUP);
    std::multimap<double, Item> in_order;
    for (const ItemKind kind : all_item_kinds) {
        for (const std::string& place : groups) {
            if (Path(place).parent_path() == folder_of(kind)) {
                job.report(in_order.size(), groups.size());
                const Handle group(H5Gopen2(file, place.c_str(), H5P_DEFAULT));
                in_order.emplace(number_attribute(group, "order").at(0),
                                 read_item(group, kind, Path(place).filename(), held, job));
            }
        }
    }
    Project project;
    if (const std::string kept = read_text(file, "workspace"); !kept.empty()) {
        Fields::read(kept, [&](Fields& field) { field.value(project.workspace); });
    }
    for (auto& entry : in_order) {
        project.items.push_back(std::move(entry.second));
    }
    if (static_cast<double>(project.items.size()) != number_attribute(file, "items").at(0)) {
        throw Failure();
    }
    return project;
}

/// Makes HDF5 keep its file in `bytes`, which outlive its closing. The copy that
/// H5Fget_file_image() makes has a wrong checksum in its superblock.
void keep_file_in(std::string& bytes, hid_t access) {
    H5FD_file_image_callbacks_t callbacks{};
    callbacks.udata = &bytes;
    callbacks.image_realloc = [](void*, std::size_t size, H5FD_file_image_op_t,
                                 void* into) -> void* {
        try {
            auto& image = *static_cast<std::string*>(into);
            image.resize(size);
            return image.data();
        } catch (const std::bad_alloc&) {
            return nullptr;
        }
    };
    callbacks.image_free = [](void*, H5FD_file_image_op_t, void*) { return 0; };
    callbacks.udata_copy = [](void* same) { return same; };
    callbacks.udata_free = [](void*) { return 0; };
    checked(H5Pset_fapl_core(access, 1 << 16, false));
    checked(H5Pset_file_image_callbacks(access, &callbacks));
}

void write_items(hid_t file, const Project& project, const Job& job) {
    write_text(file, "format", format_name);
    write_attribute(file, "format_version", format_version);
    write_text(file, "made_by", made_by());
    write_attribute(file, "items", Index{std::ssize(project.items)});
    if (!project.workspace.empty()) {
        write_text(file, "workspace", to_json(project.workspace));
    }
    const Handle with_parents(H5Pcreate(H5P_LINK_CREATE));
    checked(H5Pset_create_intermediate_group(with_parents, 1));
    for (Index order = 0; const Item& item : project.items) {
        job.report(order, Index{std::ssize(project.items)});
        const std::string place = folder_of(item.kind) + '/' + item.id;
        const Handle group(H5Gcreate2(file, place.c_str(), with_parents, H5P_DEFAULT, H5P_DEFAULT));
        write_attribute(group, "order", order++);
        write_item(group, item);
    }
}

/// HDF5 cannot close a file on a full disk, so the file is made in memory.
std::string file_image(const Project& project, const Job& job) {
    silence();
    std::string image;
    std::size_t end = 0;
    {
        const Handle access(H5Pcreate(H5P_FILE_ACCESS));
        keep_file_in(image, access);
        // With no room set aside, the file ends where its last data does.
        checked(H5Pset_meta_block_size(access, 0));
        checked(H5Pset_small_data_block_size(access, 0));
        // From this version of the format on, each of HDF5's own structures has a checksum.
        checked(H5Pset_libver_bounds(access, H5F_LIBVER_V110, H5F_LIBVER_V110));
        const Handle file(H5Fcreate(new_id().c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, access));
        write_items(file, project, job);
        checked(H5Fflush(file, H5F_SCOPE_GLOBAL));
        end = checked(H5Fget_file_image(file, nullptr, 0));
    }
    image.resize(end);
    return image;
}

void require_replaceable(const Path& path, const FileStamp& expected) {
    const FileStamp found = stamp_of(path);
    if (found.empty()) {
        return;
    }
    silence();
    if (H5Fis_accessible(path.c_str(), H5P_DEFAULT) > 0) {
        try {
            require_known_version(open_file(path), path);
        } catch (const Failure&) { // NOLINT(bugprone-empty-catch): a damaged file may be replaced
        }
    }
    if (found != expected) {
        throw ChangedOnDisk(path);
    }
}

} // namespace

FileStamp stamp_of(const Path& path) {
    return platform::file_stamp(path);
}

OpenedProject open_project(const Path& path, const Job& job) {
    const auto damaged = [&] {
        return InputError("{} is cut off, damaged or not an Arenite project.", path);
    };
    try {
        // The volumes' places must be those of the file that is held open, so one that another
        // program replaces meanwhile is read again.
        for (;;) {
            const FileStamp stamp = stamp_of(path);
            if (Project project = read_items(path, job); stamp_of(path) == stamp) {
                return {std::move(project), stamp};
            }
        }
    } catch (const Failure&) {
        throw damaged();

    } catch (const std::out_of_range&) {
        throw damaged();
    }
}

FileStamp save_project(const Path& path, const Project& project, const FileStamp& expected,
                       const Job& job) {
    AtomicFile file(path);
    try {
        file.append(file_image(project, job));
    } catch (const Failure&) {
        throw std::runtime_error(text("Cannot write {}. Is there too little memory?", path));
    }
    // Of two programs that save at once, the second then sees the first's stamp.
    const platform::OpenFile folder(file.draft().parent_path(), platform::OpenFile::Mode::read);
    folder.wait_for_lock();
    require_replaceable(path, expected);
    file.commit();
    return stamp_of(path);
}

} // namespace arenite
