#include "io/volumes/volume_files.h"

#include "base/npy.h"
#include "base/text.h"
#include "io/volumes/deflated.h"
#include "io/volumes/hdf5_volume.h"
#include "io/volumes/metaimage.h"
#include "io/volumes/nrrd.h"
#include "io/volumes/slices.h"
#include "io/volumes/tiff.h"
#include "io/volumes/vti.h"

namespace arenite {

namespace {

Scan read_headerless(const Path& path, const ScanRequest& request, const Job& job) {
    open_input(path);
    if (!request.raw) {
        throw InputError("{} has no header. Give its {} Z,Y,X and {}. It has {} bytes.", path,
                         Key{"shape"}, Key{"dtype"}, std::filesystem::file_size(path));
    }
    return extension_of(path) == ".gz" ? read_deflated(path, 0, *request.raw, request.crop, job)
                                       : read_raw(path, *request.raw, request.crop, job);
}

struct Format {
    std::string_view extensions;
    Scan (*read)(const Path&, const ScanRequest&, const Job&);
    std::unique_ptr<SlabSink> (*sink)(const Path&) = nullptr;
};

constexpr std::array formats{Format{".tif .tiff .btf", read_tiff, tiff_sink},
                             Format{".npy", read_npy, npy_sink},
                             Format{".h5 .hdf5", read_hdf5, hdf5_sink},
                             Format{".mhd", read_metaimage, metaimage_sink},
                             Format{".vti", read_vti, vti_sink},
                             Format{".mha", read_metaimage},
                             Format{".nrrd .nhdr", read_nrrd},
                             Format{".nc .nc4", read_hdf5},
                             Format{".raw .bin .vol .dat .gz", read_headerless}};

const Format* find_format(const Path& path) {
    const auto found = std::ranges::find_if(formats, [&](const Format& format) {
        return std::ranges::count(split_on_any(format.extensions), extension_of(path)) > 0;
    });
    return found == formats.end() ? nullptr : &*found;
}

const Format& format_of(const Path& path, bool to_write) {
    const Format* found = find_format(path);
    if (found != nullptr && (!to_write || found->sink != nullptr)) {
        return *found;
    }
    std::string known;
    for (const Format& format : formats) {
        known += !to_write || format.sink != nullptr ? text(" {}", format.extensions) : "";
    }
    throw InputError("The name {} must end in one of{}{}", path, known,
                     to_write ? "." : ", or be a folder of slices.");
}

} // namespace

bool is_raw(const Path& path) {
    const Format* format = find_format(path);
    return format != nullptr && format->read == read_headerless &&
           !std::filesystem::is_directory(path);
}

Scan read_scan(const Path& path, const ScanRequest& request, const Job& job) {
    if (std::error_code absent; std::filesystem::is_directory(path, absent)) {
        return read_slice_folder(path, request, job);
    }
    if (request.raw && find_format(path) == nullptr) {
        return read_headerless(path, request, job);
    }
    if (request.raw && !is_raw(path)) {
        throw InputError("{} states its own shape. Leave {} out.", path, Key{"shape"});
    }
    return format_of(path, false).read(path, request, job);
}

std::unique_ptr<SlabSink> volume_sink(const Path& path) {
    return format_of(path, true).sink(path);
}

void require_distinct_volumes(const Path& input, const Path& output) {
    const Format* format = std::filesystem::is_regular_file(input) ? find_format(input) : nullptr;
    const auto read = format != nullptr ? format->read : nullptr;
    const Path data = read == read_metaimage ? metaimage_data_file(input)
                      : read == read_nrrd    ? nrrd_data_file(input)
                                             : input;
    require_distinct(input, output);
    require_distinct(data, output);
    if (extension_of(output) == ".mhd") {
        require_distinct(data, Path(output).replace_extension(".raw"));
    }
}

} // namespace arenite
