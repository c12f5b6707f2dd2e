#include "base/limits.h"
#include "io/volumes/readers.h"
#include "io/volumes/slice_series.h"
#include "io/volumes/slices.h"
#include "io/volumes/spacing.h"
#include "io/volumes/text_header.h"
#include "io/volumes/tiff.h"

#include <cstring>
#include <set>

namespace arenite {

namespace {

std::vector<Path> files_in(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        const std::string name = entry.path().filename();
        if (name == ".zarray" || name == ".zgroup" || name == "zarr.json") {
            throw InputError("{} is a Zarr store. Convert it, as in Python with "
                             "numpy.save(\"scan.npy\", zarr.open(FOLDER)[:]).",
                             folder);
        }
        if (std::error_code broken; !name.starts_with('.') && entry.is_regular_file(broken)) {
            files.push_back(entry.path());
        }
    }
    if (error) {
        throw InputError("Cannot open {}: {}.", folder, error.message());
    }
    std::ranges::sort(files);
    return files;
}

/// From the log of Bruker's NRecon, or the settings of Nikon's or GE's reconstruction. Files that
/// disagree state nothing.
std::optional<double> scanner_voxel_m(const std::vector<Path>& files) {
    std::set<double> stated;
    for (const Path& file : files) {
        for (const auto& [extension, key, unit_m] : {std::tuple(".log", "pixel size (um)", 1e-6),
                                                     {".xtekct", "voxelsizex", 1e-3},
                                                     {".pcr", "voxelsizerec", 1e-3}}) {
            if (const auto size =
                    extension_of(file) == extension
                        ? to_number(
                              TextHeader(file, '=', TextHeader::Ends::at_local_data).word(key))
                        : std::nullopt) {
                stated.insert(*size * unit_m);
            }
        }
    }
    return stated.size() == 1 ? std::optional(*stated.begin()) : std::nullopt;
}

Scan read_slice(const Path& path) {
    const std::string kind = extension_of(path);
    Scan slice = kind == ".png"   ? read_png(path)
                 : kind == ".bmp" ? read_bmp(path)
                                  : read_tiff(path);
    if (slice.whole.z != 1) {
        throw InputError("{} is a stack of {} slices. Open it by itself.", path, slice.whole.z);
    }
    return slice;
}

Scan read_pictures(const Path& folder, const std::vector<Path>& files, const ScanRequest& request,
                   const Job& job) {
    const auto [slices, step] = find_slices(folder, files, request.dataset);
    const Scan first = read_slice(slices.front());
    const Shape whole{std::ssize(slices), first.whole.y, first.whole.x};
    require_within_limits(whole, text("{}", folder));
    Scan scan = allocate_scan(first.type(), whole, request.crop);
    scan.spacing_m = first.spacing_m;
    if (const auto side = scanner_voxel_m(files)) {
        set_spacing(scan, {*side, *side, *side}, 1);
    }
    if (step > 1 && scan.spacing_m && is_cubic(*scan.spacing_m)) {
        scan.spacing_m->z *= step;
    } else if (step > 1) {
        scan.warnings.add("slices_in_steps",
                          text("The slices are numbered in steps of {:g}. If others were left out, "
                               "the voxels are that many times longer along z.",
                               step));
    }
    const Shape shape = scan.shape();
    for (Index z = 0; z < shape.z; ++z) {
        job.report(z, shape.z);
        const Path& path = slices[scan.origin.z + z];
        Scan slice = read_slice(path);
        if (slice.whole != first.whole || slice.type() != first.type()) {
            const auto size = [](const Scan& one) {
                return text("{} × {} samples of {} bits", one.whole.y, one.whole.x,
                            8 * one.type().bytes);
            };
            throw InputError("{} differs in size or type: it has {}, and {} has {}.", path,
                             size(slice), slices.front().filename(), size(first));
        }
        scan.take_slice(z, slice.row(0, 0));
    }
    return scan;
}

/// The ANU's scanners save a volume as NetCDF blocks, each of some slices.
Scan read_blocks(const Path& folder, const std::vector<Path>& files, const ScanRequest& request,
                 const Job& job) {
    Scan scan;
    Index next = 0;
    for (const Path& file : files) {
        const Scan corner = read_netcdf(file, {Box{{}, {1, 1, 1}}, request.dataset}, {});
        const Scan::Block block = corner.block.value_or(Scan::Block{0, corner.whole.z});
        if (next == 0) {
            Scan room = allocate_scan(
                corner.type(), {block.of_slices, corner.whole.y, corner.whole.x}, request.crop);
            scan = corner;
            scan.samples = std::move(room.samples);
            scan.whole = room.whole;
            scan.origin = room.origin;
            scan.block.reset();
        }
        if (block.first_slice != next || corner.type() != scan.type() ||
            corner.whole.y != scan.whole.y || corner.whole.x != scan.whole.x) {
            throw InputError(
                "{} is not the block of the scan that starts at slice {}. Is one missing?", file,
                next);
        }
        Box part = scan.region() - Point{next, 0, 0};
        part.begin.z = std::max<Index>(part.begin.z, 0);
        part.end.z = std::min(part.end.z, corner.whole.z);
        if (part.begin.z < part.end.z) {
            job.report(next, scan.whole.z);
            Scan values = read_netcdf(file, {part, request.dataset}, job.part(0, 0));
            std::memcpy(scan.row(next + part.begin.z - scan.origin.z, 0), values.row(0, 0),
                        count(part.shape()) * scan.type().bytes);
        }
        next += corner.whole.z;
    }
    if (next != scan.whole.z) {
        throw InputError("The blocks in {} have {} of the scan's {} slices.", folder, next,
                         scan.whole.z);
    }
    return scan;
}

} // namespace

bool is_read_from_folder(const Path& file) {
    return has_extension(file, ".tif .tiff .png .bmp .nc .dcm .ima .log .xtekct .pcr") ||
           (std::filesystem::is_regular_file(file) && is_dicom(file));
}

Scan read_slice_folder(const Path& folder, const ScanRequest& request, const Job& job) {
    const std::vector<Path> files = files_in(folder);
    const auto those = [&](const auto& fits) {
        std::vector<Path> found;
        std::ranges::copy_if(files, std::back_inserter(found), fits);
        return found;
    };
    const auto ending = [&](std::string_view extensions) {
        return those([&](const Path& file) { return has_extension(file, extensions); });
    };
    const std::size_t pictures = ending(".tif .tiff .png .bmp").size();
    if (const auto slices = those([](const Path& file) {
            return !has_extension(file, ".tif .tiff .png .bmp") && is_dicom(file);
        });
        slices.size() > pictures) {
        return read_dicom(folder, slices, request, job);
    }
    if (const auto blocks = ending(".nc"); blocks.size() > pictures) {
        return read_blocks(folder, blocks, request, job);
    }
    if (pictures < 2 && ending(".jpg .jpeg").size() > pictures) {
        throw InputError("{} holds JPEG pictures, whose compression has changed the grey values. "
                         "Export the slices again as TIFF or PNG, or convert these with Fiji.",
                         folder);
    }
    return read_pictures(folder, files, request, job);
}

} // namespace arenite
