#pragma once

#include "base/files.h"

#include <tiffio.h>

namespace arenite {

/// An open libtiff handle that keeps libtiff's messages off the terminal.
class TiffFile {
public:
    /// get() is null if the file could not be opened.
    TiffFile(const Path& path, const char* mode);
    ~TiffFile();
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    [[nodiscard]] TIFF* get() const { return handle_; }
    /// The first error that libtiff reported, or nothing.
    [[nodiscard]] const std::string& error() const { return error_; }

    /// A tag of the current page, its default, or else zero. `T` must be the tag's own type.
    template <typename T>
    [[nodiscard]] T tag(std::uint32_t id) const {
        T value{};
        TIFFGetFieldDefaulted(handle_, id, &value);
        return value;
    }

private:
    std::string error_;
    TIFF* handle_;
};

} // namespace arenite
