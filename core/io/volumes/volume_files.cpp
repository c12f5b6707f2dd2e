#include "io/volumes/volume_files.h"

#include "base/npy.h"
#include "base/text.h"
#include "io/volumes/hdf5_volume.h"
#include "io/volumes/metaimage.h"
#include "io/volumes/nrrd.h"
#include "io/volumes/readers.h"
#include "io/volumes/slices.h"
#include "io/volumes/tiff.h"
#include "io/volumes/vti.h"

namespace arenite {

namespace {

Scan read_dicom_file(const Path& path, const ScanRequest& request, const Job& job) {
    open_input(path);
    return read_dicom(path, {path}, request, job);
}

void refuse_known_others(const Path& path) {
    static constexpr std::array others{
        std::pair(".txm .txrm",
                  "a Zeiss TXM volume. Export it as TIFF from Zeiss's software or from Dragonfly"),
        std::pair(".jpg .jpeg", "a JPEG picture, whose compression has changed the grey values. "
                                "Export the slices as TIFF or PNG, and open their folder"),
        std::pair(".png .bmp", "one picture. Open the folder of its slices"),
        std::pair(".zarr", "a Zarr store. Convert it to .npy in Python")};
    for (const auto& [extensions, what] : others) {
        if (has_extension(path, extensions)) {
            throw InputError("{} is {}.", path, what);
        }
    }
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
                             Format{".nc .nc4", read_netcdf},
                             Format{".mat", read_matlab},
                             Format{".am", read_amira},
                             Format{".vgi", read_vgi},
                             Format{".nii", read_nifti},
                             Format{".dcm .ima", read_dicom_file},
                             Format{".raw .bin .vol .dat .gz", read_headerless}};

const Format* find_format(const Path& path) {
    const auto found = std::ranges::find_if(formats, [&](const Format& format) {
        return has_extension(
            has_extension(path.stem(), ".nii") && extension_of(path) == ".gz" ? path.stem() : path,
            format.extensions);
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
    refuse_known_others(path);
    if (request.raw && find_format(path) == nullptr) {
        return read_headerless(path, request, job);
    }
    if (request.raw && !is_raw(path)) {
        throw InputError("{} states its own shape. Leave {} out.", path, Key{"shape"});
    }
    Scan scan = format_of(path, false).read(path, request, job);
    if (scan.block) {
        throw InputError("{} is one block of a scan of {} slices. Open its folder.", path,
                         scan.block->of_slices);
    }
    return scan;
}

std::unique_ptr<SlabSink> volume_sink(const Path& path) {
    return format_of(path, true).sink(path);
}

void require_distinct_volumes(const Path& input, const Path& output) {
    std::error_code absent;
    const Path target =
        std::filesystem::weakly_canonical(std::filesystem::absolute(output), absent);
    // A new picture with a number in its name would join the series.
    if (std::filesystem::equivalent(input, target.parent_path(), absent) &&
        is_read_from_folder(target) &&
        (std::filesystem::exists(target, absent) ||
         target.stem().string().find_first_of("0123456789") != std::string::npos)) {
        throw InputError(
            "The output {} would replace or join the slices of the input. Choose another folder.",
            output);
    }
    const Format* format = std::filesystem::is_regular_file(input) ? find_format(input) : nullptr;
    const auto read = format != nullptr ? format->read : nullptr;
    require_distinct(input, output);
    require_distinct(read == read_metaimage ? metaimage_data_file(input)
                     : read == read_nrrd    ? nrrd_data_file(input)
                     : read == read_vgi     ? vgi_data_file(input)
                                            : input,
                     output);
}

} // namespace arenite
