#include "project/autosave.h"

#include "base/fields.h"

#include <set>

namespace arenite {

namespace {

namespace fs = std::filesystem;

constexpr const char* index_name = "index.json";
constexpr const char* lock_name = "lock";
constexpr const char* items_name = "items";

struct IndexEntry {
    std::string file;
    std::string name;
};

struct AutosaveIndex {
    std::string file;
    FileStamp stamp;
    std::vector<IndexEntry> items = {};
    std::map<std::string, std::string> workspace = {};
};

void fields(Fields& field, IndexEntry& entry) {
    field.needed("file", entry.file);
    field.needed("name", entry.name);
}

void fields(Fields& field, AutosaveIndex& index) {
    field.needed("file", index.file);
    field.needed("stamp", index.stamp);
    field.needed("items", index.items);
    field("workspace", index.workspace);
}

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
    : folder_(private_folder(root)), held_(folder_ / lock_name, platform::OpenFile::Mode::lock) {
    held_.wait_for_lock();
}

Autosave::~Autosave() {
    std::error_code holds_work;
    fs::remove(folder_ / items_name, holds_work);
    fs::remove(folder_ / lock_name, holds_work);
    fs::remove(folder_, holds_work);
}

void Autosave::keep(const UnsavedWork& work) {
    AutosaveIndex index{work.file, work.stamp, {}, work.project.workspace};
    std::set<Path> needed;
    for (const Item& item : work.project.items) {
        const Path file = folder_ / items_name / (item.revision + project_extension);
        if (!fs::exists(file)) {
            save_project(file, {{item}}, {});
        }
        needed.insert(file);
        index.items.push_back({file.filename(), item.name});
    }
    // The index turns to the new items in one step, and only then do the old ones go.
    write_file(folder_ / index_name, to_json(index));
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
            platform::OpenFile(entry.path() / lock_name, platform::OpenFile::Mode::lock)
                .try_lock()) {
            folders.push_back(entry.path());
        }
    }
    std::ranges::sort(folders, std::greater(), [&](const Path& folder) {
        return fs::last_write_time(folder / index_name, absent);
    });
    return folders;
}

UnsavedWork Autosave::recover(const Path& folder, const Job& job) {
    AutosaveIndex index;
    try {
        index = from_json<AutosaveIndex>(read_file(folder / index_name, 100'000'000));
    } catch (const InputError&) {
        throw InputError("The autosave in {} is damaged. Its items open one by one, as projects.",
                         folder);
    }
    UnsavedWork work{{{}, index.workspace}, index.file, index.stamp};
    for (const IndexEntry& entry : index.items) {
        job.report(work.project.items.size(), index.items.size());
        for (Item& item : open_project(folder / items_name / entry.file).project.items) {
            item.name = entry.name;
            work.project.put(std::move(item));
        }
    }
    return work;
}

} // namespace arenite
