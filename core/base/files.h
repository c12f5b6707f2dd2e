#pragma once

#include "base/platform/open_file.h"

#include <filesystem>
#include <fstream>
#include <memory>
#include <string_view>

namespace arenite {

using Path = std::filesystem::path;

/// In lower case, with its dot.
std::string extension_of(const Path& path);
/// Whether it ends in one of `extensions`, which blanks part.
bool has_extension(const Path& path, std::string_view extensions);

/// Opens a binary file, or throws an InputError that gives the system's reason.
std::ifstream open_input(const Path& path);

/// Up to `bytes` from the start of a file. Throws InputError.
std::string start_of(const Path& path, std::size_t bytes);

/// The whole file. Throws InputError if it is longer than `max_bytes`.
std::string read_file(const Path& path, std::uintmax_t max_bytes);

/// An output that appears whole or not at all. Write to draft(), then commit(). Without a commit
/// the draft is removed and a file already at the target stays as it was. The drafts
/// of a process that was killed go when this machine next writes to their folder.
class AtomicFile {
public:
    /// Throws InputError if the target cannot be written, so make it before any long work.
    explicit AtomicFile(const Path& target);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    [[nodiscard]] const Path& draft() const { return draft_; }

    /// Adds bytes to the draft. Throws std::system_error if the disk takes less.
    void append(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(const std::system_error& error) const;

    Path target_;
    Path draft_;
    std::unique_ptr<platform::OpenFile> file_;
};

/// With its parents, if need be. Throws InputError.
void make_folder(const Path& folder);

void write_file(const Path& path, std::string_view bytes);

/// Throws InputError if `path` cannot be written. Leaves nothing behind.
void require_writable(const Path& path);

/// Throws InputError if writing `output` would replace `input`.
void require_distinct(const Path& input, const Path& output);

template <typename Range>
std::string_view bytes_of(const Range& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(*values.data())};
}

} // namespace arenite
