#include "volume_options.h"

#include "base/limits.h"
#include "base/units.h"
#include "base/words.h"

namespace arenite::cli {

namespace {

std::optional<Box> parse_crop(const std::string& crop) {
    if (crop.empty()) {
        return std::nullopt;
    }
    Box box;
    std::istringstream ranges(crop + ',');
    std::string separators;
    for (const Axis axis : all_axes) {
        char colon = 0;
        char comma = 0;
        ranges >> box.begin[axis] >> colon >> box.end[axis] >> comma;
        separators += {colon, comma};
    }
    if (separators != ":,:,:," || ranges.peek() != EOF) {
        throw InputError("--crop must look like 0:272,0:400,0:400 (z, y, x), not ", crop, ".");
    }
    return box;
}

double checked_metres(double micrometres) {
    require_voxel_size(micrometres * units::micrometre);
    return micrometres * units::micrometre;
}

} // namespace

void VolumeOptions::declare(Options& options) {
    options.add("--pore", import_.pore_labels, "The label of pore, or several with commas");
    options.add("--voxel-um", voxel_um_, "The side of a voxel, in micrometres");
    options.add("--crop", crop_, "Read only z0:z1,y0:y1,x0:x1 (ends excluded)");
    options.add("--dataset", import_.request.dataset, "One of several volumes in the file");
    options.add("--spacing-um", spacing_um_, "The sides of voxels that are not cubes, as Z,Y,X");
    options.add_flag("--resample", import_.resample, "Turn such voxels into cubes");
    options.add_flag("--keep-surroundings", import_.keep_surroundings,
                     "Take a plug with the air around it");
    options.add("--shape", shape_, "Of a raw file, as Z,Y,X");
    options.add_choice("--dtype", type_, "Of a raw file",
                       {sample_type_names.begin(), sample_type_names.end()});
    options.add_flag("--big-endian", raw_.big_endian, "Of a raw file");
    options.add("--header-bytes", raw_.header_bytes, "To skip in a raw file");
}

void VolumeOptions::declare_segmentation(Options& options) {
    options.add("--threshold", threshold_, "For greyscale: auto, or the highest grey of pore");
    options.add_flag("--denoise", import_.denoise, "First take the median of 3 × 3 × 3 voxels");
}

ImportOptions VolumeOptions::parsed() const {
    ImportOptions options = import_;
    options.request.crop = parse_crop(crop_);
    if (voxel_um_) {
        options.voxel_m = checked_metres(*voxel_um_);
    }
    if (!spacing_um_.empty()) {
        if (spacing_um_.size() != 3) {
            throw InputError("--spacing-um takes three sides, as Z,Y,X.");
        }
        options.spacing_m = {checked_metres(spacing_um_[0]), checked_metres(spacing_um_[1]),
                             checked_metres(spacing_um_[2])};
    }
    if (voxel_um_ && (options.spacing_m || options.resample)) {
        throw InputError("--voxel-um is for cubes. Leave it out with --spacing-um and --resample.");
    }
    if (!shape_.empty() || !type_.empty()) {
        if (shape_.size() != 3 || type_.empty() || raw_.header_bytes < 0 ||
            raw_.header_bytes > max_voxels) {
            throw InputError(
                "A raw file takes --shape Z,Y,X with --dtype, and --header-bytes from 0.");
        }
        options.request.raw = {{shape_[0], shape_[1], shape_[2]},
                               sample_type_named(type_),
                               raw_.big_endian,
                               raw_.header_bytes};
    }
    options.segment = !threshold_.empty();
    options.threshold = to_number(threshold_);
    if (options.segment && !options.threshold && threshold_ != "auto") {
        throw InputError("--threshold must be auto or a number, not ", threshold_, ".");
    }
    if (options.segment && !options.pore_labels.empty()) {
        throw InputError(
            "Give --threshold for a greyscale scan or --pore for a segmented one, not both.");
    }
    return options;
}

ImportedScan VolumeOptions::read(const Path& path, Console& console) const {
    ImportedScan scan = import_scan(path, parsed(), console.job());
    console.warn_of(scan.warnings);
    return scan;
}

Rock VolumeOptions::read_rock(const Path& path, Console& console, Json* record) const {
    ImportedScan scan = read(path, console);
    if (!scan.voxel_m) {
        throw InputError("", path, " does not state its voxel size. Give it with --voxel-um.");
    }
    if (record != nullptr) {
        *record = scan.record;
    }
    return make_rock(std::move(scan.pores), *scan.voxel_m);
}

std::string VolumeOptions::describe(const Path& path) const {
    return arenite::describe(path, parsed().request);
}

} // namespace arenite::cli
