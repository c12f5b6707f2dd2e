#include "io/volumes/tiff_file.h"

#include <array>
#include <cstdio>

namespace arenite {

namespace {

int keep_first(TIFF* /*file*/, void* destination, const char* /*module*/, const char* format,
               va_list arguments) {
    auto* message = static_cast<std::string*>(destination);
    if (message != nullptr && message->empty()) {
        std::array<char, 512> line{};
        std::vsnprintf(line.data(), line.size(), format, arguments);
        *message = line.data();
    }
    return 1;
}

} // namespace

TiffFile::TiffFile(const Path& path, const char* mode) {
    TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
    TIFFOpenOptionsSetErrorHandlerExtR(options, keep_first, &error_);
    TIFFOpenOptionsSetWarningHandlerExtR(options, keep_first, nullptr);
    handle_ = TIFFOpenExt(path.c_str(), mode, options);
    TIFFOpenOptionsFree(options);
}

TiffFile::~TiffFile() {
    if (handle_ != nullptr) {
        TIFFClose(handle_);
    }
}

} // namespace arenite
