// docs/formats.md describes the layout.
#include "project/project_file.h"

#include "base/installation.h"
#include "project/folder_lock.h"
#include "project/item_groups.h"

#include <map>
#include <sys/stat.h>

namespace arenite {

namespace {

using namespace hdf5;

constexpr const char* format_name = "arenite-project";
constexpr Index format_version = 1;

std::string folder_of(ItemKind kind) {
    return text(name(kind), 's');
}

void require_known_version(hid_t file, const Path& path) {
    const std::vector<double> version = number_attribute(file, "format_version");
    if (text_attribute(file, "format") == format_name && version.size() == 1 &&
        version[0] > format_version) {
        throw InputError("", path, " was saved by a newer Arenite, in project format ", version[0],
                         ". This one reads format ", format_version,
                         ", and leaves the file as it is.");
    }
}

Project read_items(const Path& path, const Job& job) {
    const Handle file = open_file(path);
    if (text_attribute(file, "format") != format_name) {
        throw InputError("", path, " is an HDF5 file, but not an Arenite project.");
    }
    require_known_version(file, path);
    const std::vector<std::string> groups = find_objects(file, H5O_TYPE_GROUP);
    std::multimap<double, Item> in_order;
    for (const ItemKind kind : all_item_kinds) {
        for (const std::string& place : groups) {
            if (Path(place).parent_path() == folder_of(kind)) {
                job.report(in_order.size(), groups.size());
                const Handle group(H5Gopen2(file, place.c_str(), H5P_DEFAULT));
                in_order.emplace(number_attribute(group, "order").at(0),
                                 read_item(group, kind, Path(place).filename(), job));
            }
        }
    }
    Project project;
    for (auto& entry : in_order) {
        project.items.push_back(std::move(entry.second));
    }
    if (static_cast<double>(project.items.size()) != number_attribute(file, "items").at(0)) {
        throw Failure();
    }
    return project;
}

/// HDF5 cannot close a file on a full disk, so the file is made in memory.
std::string file_image(const Project& project, const Job& job) {
    silence();
    const Handle access(H5Pcreate(H5P_FILE_ACCESS));
    checked(H5Pset_fapl_core(access, 1 << 20, false));
    const Handle file(H5Fcreate(new_id().c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, access));
    write_attribute(file, "format", format_name);
    write_attribute(file, "format_version", format_version);
    write_attribute(file, "made_by", made_by());
    write_attribute(file, "items", Index{std::ssize(project.items)});
    const Handle with_parents(H5Pcreate(H5P_LINK_CREATE));
    checked(H5Pset_create_intermediate_group(with_parents, 1));
    for (Index order = 0; const Item& item : project.items) {
        job.report(order, Index{std::ssize(project.items)});
        const std::string place = folder_of(item.kind) + '/' + item.id;
        const Handle group(H5Gcreate2(file, place.c_str(), with_parents, H5P_DEFAULT, H5P_DEFAULT));
        write_attribute(group, "order", order++);
        write_item(group, item);
    }
    checked(H5Fflush(file, H5F_SCOPE_GLOBAL));
    std::string image(checked(H5Fget_file_image(file, nullptr, 0)), '\0');
    checked(H5Fget_file_image(file, image.data(), image.size()));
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
    struct stat status{};
    return ::stat(path.c_str(), &status) != 0
               ? ""
               : text(status.st_ino, ' ', status.st_size, ' ', status.st_mtim.tv_sec, '.',
                      status.st_mtim.tv_nsec);
}

OpenedProject open_project(const Path& path, const Job& job) {
    const auto damaged = [&] {
        return InputError("", path, " is cut off, damaged or not an Arenite project.");
    };
    try {
        // The stamp comes first: if the file is replaced meanwhile, a save then refuses.
        FileStamp stamp = stamp_of(path);
        return {read_items(path, job), std::move(stamp)};
    } catch (const Failure&) {
        throw damaged();
    } catch (const Json::exception&) {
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
        throw std::runtime_error(text("Cannot write ", path, ". Is there too little memory?"));
    }
    // Of two programs that save at once, the second then sees the first's stamp.
    const FolderLock lock(file.draft().parent_path(), FolderLock::Patience::wait);
    require_replaceable(path, expected);
    file.commit();
    return stamp_of(path);
}

} // namespace arenite
