#include "base/files.h"

#include "base/errors.h"
#include "base/words.h"

#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <random>
#include <system_error>
#include <unistd.h>

namespace arenite {

namespace {

std::string last_error() {
    return std::generic_category().message(errno);
}

} // namespace

std::string extension_of(const Path& path) {
    return lower_case(path.extension().string());
}

std::ifstream open_input(const Path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw InputError("Cannot open ", path, ": ", last_error(), ".");
    }
    if (!std::filesystem::is_regular_file(path)) {
        throw InputError("Cannot open ", path, ": it is not a file.");
    }
    return file;
}

std::string read_file(const Path& path, std::uintmax_t max_bytes) {
    std::ifstream file = open_input(path);
    const std::uintmax_t bytes = std::filesystem::file_size(path);
    if (bytes > max_bytes) {
        throw InputError("At ", bytes, " bytes, ", path, " is past the limit of ", max_bytes,
                         " for its kind of file.");
    }
    std::string content(bytes, '\0');
    if (!file.read(content.data(), std::ssize(content))) {
        throw InputError("", path, " could not be read to its end.");
    }
    return content;
}

AtomicFile::AtomicFile(const Path& target) {
    // A link is followed, so that the rename replaces the file and not the link.
    std::error_code error;
    target_ = std::filesystem::weakly_canonical(std::filesystem::absolute(target, error), error);
    if (error) {
        throw InputError("Cannot write ", target, ": ", error.message(), ".");
    }
    const auto status = std::filesystem::status(target_, error);
    const bool replacing = std::filesystem::exists(status);
    if (!target_.has_filename() || (replacing && !std::filesystem::is_regular_file(status))) {
        throw InputError("Cannot write ", target, ": it is not a file.");
    }
    if (replacing && ::access(target_.c_str(), W_OK) != 0) {
        throw InputError("Cannot write ", target, ": ", last_error(), ".");
    }
    draft_ = target_.parent_path() / text(".arenite-", std::random_device()(), ".part");
    descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
        throw InputError("Cannot write ", target, ": ", last_error(), ".");
    }
    if (replacing) {
        std::filesystem::permissions(draft_, status.permissions(), error);
    }
}

AtomicFile::~AtomicFile() {
    ::close(descriptor_);
    ::unlink(draft_.c_str());
}

void AtomicFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0) {
            fail();
        }
        bytes.remove_prefix(written);
    }
}

void AtomicFile::commit() {
    if (::fsync(descriptor_) != 0 || ::rename(draft_.c_str(), target_.c_str()) != 0) {
        fail();
    }
    // Without this, a power cut could undo the rename.
    const int folder = ::open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    ::fsync(folder);
    ::close(folder);
}

void AtomicFile::fail() const {
    const int reason = errno;
    throw std::system_error(reason, std::generic_category(), text("Cannot write ", target_));
}

void make_folder(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw InputError("Cannot make the folder ", folder, ": ", error.message(), ".");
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
        throw InputError("The output ", output, " would replace an input. Choose another name.");
    }
}

} // namespace arenite
