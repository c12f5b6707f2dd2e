#include "base/files.h"

#include "base/errors.h"
#include "base/platform/process.h"
#include "base/text.h"

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <random>
#include <set>
#include <system_error>

namespace arenite {

namespace {

std::string last_error() {
    return std::generic_category().message(errno);
}

/// A draft's name goes on with its process and a random number.
std::string draft_prefix() {
    return text(".arenite-{}-", platform::machine_name());
}

void remove_orphaned_drafts(const Path& folder) {
    static std::mutex guard;
    static std::set<Path> swept;
    if (const std::scoped_lock lock(guard); !swept.insert(folder).second) {
        return;
    }
    const std::string prefix = draft_prefix();
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(folder, ignored), end; entry != end;
         entry.increment(ignored)) {
        const std::string name = entry->path().filename();
        if (name.starts_with(prefix) && name.ends_with(".part")) {
            const auto process =
                to_number(split(std::string_view(name).substr(prefix.size()), '-').front());
            if (process && *process > 0 && *process < 1e9 &&
                !platform::is_running(static_cast<int>(*process))) {
                std::filesystem::remove(entry->path(), ignored);
            }
        }
    }
}

} // namespace

std::string extension_of(const Path& path) {
    return lower_case(path.extension().string());
}

bool has_extension(const Path& path, std::string_view extensions) {
    return std::ranges::count(split_on_any(extensions), extension_of(path)) > 0;
}

std::ifstream open_input(const Path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw InputError("Cannot open {}: {}.", path, last_error());
    }
    if (!std::filesystem::is_regular_file(path)) {
        throw InputError("Cannot open {}: it is not a file.", path);
    }
    return file;
}

std::string start_of(const Path& path, std::size_t bytes) {
    std::string start(bytes, '\0');
    start.resize(open_input(path).read(start.data(), std::ssize(start)).gcount());
    return start;
}

std::string read_file(const Path& path, std::uintmax_t max_bytes) {
    std::ifstream file = open_input(path);
    const std::uintmax_t bytes = std::filesystem::file_size(path);
    if (bytes > max_bytes) {
        throw InputError("At {} bytes, {} is past the limit of {} for its kind of file.", bytes,
                         path, max_bytes);
    }
    std::string content(bytes, '\0');
    if (!file.read(content.data(), std::ssize(content))) {
        throw InputError("{} could not be read to its end.", path);
    }
    return content;
}

AtomicFile::AtomicFile(const Path& target) {
    // A link is followed, so that the rename replaces the file and not the link.
    std::error_code error;
    target_ = std::filesystem::weakly_canonical(std::filesystem::absolute(target, error), error);
    if (error) {
        throw InputError("Cannot write {}: {}.", target, error.message());
    }
    const auto status = std::filesystem::status(target_, error);
    const bool replacing = std::filesystem::exists(status);
    if (!target_.has_filename() || (replacing && !std::filesystem::is_regular_file(status))) {
        throw InputError("Cannot write {}: it is not a file.", target);
    }
    if (replacing && !platform::may_write(target_)) {
        throw InputError("Cannot write {}: {}.", target, last_error());
    }
    remove_orphaned_drafts(target_.parent_path());
    draft_ = target_.parent_path() /
             text("{}{}-{}.part", draft_prefix(), platform::process_id(), std::random_device()());
    try {
        file_ = std::make_unique<platform::OpenFile>(draft_, platform::OpenFile::Mode::create_new);
    } catch (const std::system_error& refusal) {
        throw InputError("Cannot write {}: {}.", target, refusal.code().message());
    }
    if (replacing) {
        std::filesystem::permissions(draft_, status.permissions(), error);
    }
}

AtomicFile::~AtomicFile() {
    file_.reset();
    std::error_code committed;
    std::filesystem::remove(draft_, committed);
}

void AtomicFile::append(std::string_view bytes) {
    try {
        file_->append(bytes);
    } catch (const std::system_error& error) {
        fail(error);
    }
}

void AtomicFile::commit() {
    try {
        file_->sync();
        std::filesystem::rename(draft_, target_);
    } catch (const std::system_error& error) {
        fail(error);
    }
    platform::sync_folder(target_.parent_path());
}

void AtomicFile::fail(const std::system_error& error) const {
    throw std::system_error(error.code(), text("Cannot write {}", target_));
}

void make_folder(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw InputError("Cannot make the folder {}: {}.", folder, error.message());
    }
}

void write_file(const Path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.append(bytes);
    file.commit();
}

void require_writable(const Path& path) {
    const AtomicFile probe(path);
}

void require_distinct(const Path& input, const Path& output) {
    std::error_code absent;
    if (std::filesystem::equivalent(input, output, absent)) {
        throw InputError("The output {} would replace an input. Choose another name.", output);
    }
}

} // namespace arenite
