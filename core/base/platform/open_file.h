#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace arenite::platform {

/// A file or folder that is held open. It keeps its content when another takes its name. What
/// fails throws std::system_error.
class OpenFile {
public:
    enum class Mode : std::uint8_t { read, create_new, lock };

    OpenFile(const std::filesystem::path& path, Mode mode);
    ~OpenFile();
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    void append(std::string_view bytes) const;
    /// Shorter than `size` if the file ends first. Safe on any thread.
    [[nodiscard]] std::string read_at(std::uint64_t offset, std::size_t size) const;
    /// Returns when the disk holds all that was written.
    void sync() const;

    /// An advisory lock, which ends with this object, or with the process however it ends. NFS
    /// passes it on to other machines only in the mode `lock`, which makes the file if need be.
    void wait_for_lock() const;
    [[nodiscard]] bool try_lock() const;

private:
    int descriptor_;
};

bool may_write(const std::filesystem::path& path);

/// Changes whenever a file is written or replaced. It is empty if there is no such file.
std::string file_stamp(const std::filesystem::path& path);

/// Keeps a power cut from undoing a rename, where the file system allows that.
void sync_folder(const std::filesystem::path& folder);

} // namespace arenite::platform
