#pragma once

#include "base/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace arenite {

/// An advisory lock that ends with this object, or with the process however it ends.
class FolderLock {
public:
    enum class Patience : std::uint8_t { wait, none };

    FolderLock(const Path& folder, Patience patience)
        : descriptor_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
          held_(::flock(descriptor_, LOCK_EX | (patience == Patience::none ? LOCK_NB : 0)) == 0) {}
    ~FolderLock() { ::close(descriptor_); }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    [[nodiscard]] bool held() const { return held_; }

private:
    int descriptor_;
    bool held_;
};

} // namespace arenite
