#include "io/volume_files.h"

#include "base/npy.h"
#include "io/hdf5_volume.h"
#include "io/tiff.h"

namespace arenite {

namespace {

struct Format {
    std::string_view extension;
    Scan (*read)(const Path&, const std::optional<Box>&, const Job&);
    std::unique_ptr<SlabSink> (*sink)(const Path&);
};

constexpr std::array formats{
    Format{".tif", read_tiff, tiff_sink}, Format{".tiff", read_tiff, tiff_sink},
    Format{".npy", read_npy, npy_sink}, Format{".h5", read_hdf5, hdf5_sink},
    Format{".hdf5", read_hdf5, hdf5_sink}};

const Format& format_of(const Path& path) {
    std::string known;
    for (const Format& format : formats) {
        if (format.extension == extension_of(path)) {
            return format;
        }
        known += text(known.empty() ? "" : ", ", format.extension);
    }
    throw InputError("The name ", path, " must end in one of ", known, ".");
}

} // namespace

Scan read_scan(const Path& path, const std::optional<Box>& crop, const Job& job) {
    return format_of(path).read(path, crop, job);
}

std::unique_ptr<SlabSink> volume_sink(const Path& path) {
    return format_of(path).sink(path);
}

} // namespace arenite
