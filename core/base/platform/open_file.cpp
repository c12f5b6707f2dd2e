#include "base/platform/open_file.h"

#include "base/text.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace arenite::platform {

namespace {

template <typename Status>
Status checked(Status status) {
    if (status < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return status;
}

} // namespace

OpenFile::OpenFile(const std::filesystem::path& path, Mode mode)
    : descriptor_(checked(::open(path.c_str(),
                                 O_CLOEXEC | (mode == Mode::read   ? O_RDONLY
                                              : mode == Mode::lock ? O_RDWR | O_CREAT
                                                                   : O_WRONLY | O_CREAT | O_EXCL),
                                 0666))) {}

OpenFile::~OpenFile() {
    ::close(descriptor_);
}

void OpenFile::append(std::string_view bytes) const {
    while (!bytes.empty()) {
        bytes.remove_prefix(checked(::write(descriptor_, bytes.data(), bytes.size())));
    }
}

std::string OpenFile::read_at(std::uint64_t offset, std::size_t size) const {
    std::string bytes(size, '\0');
    bytes.resize(checked(::pread(descriptor_, bytes.data(), size, static_cast<off_t>(offset))));
    return bytes;
}

void OpenFile::sync() const {
    checked(::fsync(descriptor_));
}

void OpenFile::wait_for_lock() const {
    // Some shared file systems have no locks, and work goes on without one.
    ::flock(descriptor_, LOCK_EX);
}

bool OpenFile::try_lock() const {
    return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
}

bool may_write(const std::filesystem::path& path) {
    return ::access(path.c_str(), W_OK) == 0;
}

std::string file_stamp(const std::filesystem::path& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) != 0 ? ""
                                              : text("{} {} {}.{}", status.st_ino, status.st_size,
                                                     status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

void sync_folder(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    ::fsync(descriptor);
    ::close(descriptor);
}

} // namespace arenite::platform
