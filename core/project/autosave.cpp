#include "project/autosave.h"

#include <set>

namespace arenite {

namespace {

namespace fs = std::filesystem;

constexpr const char* index_name = "index.json";
/// A save locks the folder that it writes to, so the items lie below the one that is held locked.
constexpr const char* items_name = "items";

Path private_folder(const Path& root) {
    Path folder = root / new_id();
    make_folder(folder / items_name);
    fs::permissions(folder, fs::perms::owner_all);
    return folder;
}

void remove_all_but(const Path& folder, const std::set<Path>& kept) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        if (!kept.contains(entry.path())) {
            fs::remove(entry.path(), ignored);
        }
    }
}

} // namespace

Autosave::Autosave(const Path& root)
    : folder_(private_folder(root)), lock_(folder_, FolderLock::Patience::wait) {}

Autosave::~Autosave() {
    std::error_code holds_work;
    fs::remove(folder_ / items_name, holds_work);
    fs::remove(folder_, holds_work);
}

void Autosave::keep(const UnsavedWork& work) {
    Json index{{"file", work.file.string()}, {"stamp", work.stamp}, {"items", Json::array()}};
    std::set<Path> needed;
    for (const Item& item : work.project.items) {
        const Path file = folder_ / items_name / (item.revision + project_extension);
        if (!fs::exists(file)) {
            save_project(file, {{item}}, {});
        }
        needed.insert(file);
        index["items"].push_back({{"file", file.filename().string()}, {"name", item.name}});
    }
    // The index turns to the new items in one step, and only then do the old ones go.
    write_file(folder_ / index_name, to_text(index));
    remove_all_but(folder_ / items_name, needed);
}

void Autosave::clear() {
    fs::remove(folder_ / index_name);
    remove_all_but(folder_ / items_name, {});
}

std::vector<Path> Autosave::abandoned(const Path& root) {
    std::vector<Path> folders;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(root, absent)) {
        if (fs::exists(entry.path() / index_name, absent) &&
            FolderLock(entry.path(), FolderLock::Patience::none).held()) {
            folders.push_back(entry.path());
        }
    }
    std::ranges::sort(folders, std::greater(), [&](const Path& folder) {
        return fs::last_write_time(folder / index_name, absent);
    });
    return folders;
}

UnsavedWork Autosave::recover(const Path& folder, const Job& job) {
    try {
        const Json index = Json::parse(open_input(folder / index_name));
        UnsavedWork work{{}, index.at("file").get<std::string>(), index.at("stamp")};
        for (const Json& entry : index.at("items")) {
            job.report(work.project.items.size(), index.at("items").size());
            for (Item& item :
                 open_project(folder / items_name / entry.at("file").get<std::string>())
                     .project.items) {
                item.name = entry.at("name");
                work.project.put(std::move(item));
            }
        }
        return work;
    } catch (const Json::exception&) {
        throw InputError("The autosave in ", folder,
                         " is damaged. Its items open one by one, as projects.");
    }
}

} // namespace arenite
