#include "volume_options.h"

#include "base/grid.h"
#include "base/limits.h"
#include "base/units.h"

#ifdef ARENITE_CLUSTER
#include "base/npy.h"
#else
#include "io/volume_files.h"
#endif

#include <iomanip>

namespace arenite::cli {

namespace {

#ifdef ARENITE_CLUSTER
const Path& require_npy(const Path& path) {
    if (extension_of(path) != ".npy") {
        throw InputError("The cluster build reads and writes only .npy volumes, not ", path, ".");
    }
    return path;
}

Scan read_scan(const Path& path, const std::optional<Box>& crop, const Job& job) {
    return read_npy(require_npy(path), crop, job);
}

std::unique_ptr<SlabSink> volume_sink(const Path& path) {
    return npy_sink(require_npy(path));
}
#endif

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

} // namespace

void VolumeOptions::declare(Options& options) {
    options.add("--pore", pore_labels_, "The label of pore, or several with commas");
    options.add("--voxel-um", voxel_um_, "The side of a voxel, in micrometres");
    options.add("--crop", crop_, "Read only z0:z1,y0:y1,x0:x1 (ends excluded)");
}

Scan VolumeOptions::read(const Path& path, Console& console) const {
    if (voxel_um_) {
        require_voxel_size(*voxel_um_ * units::micrometre);
    }
    Scan scan = read_scan(path, parse_crop(crop_), console.job().part(0, 1, "Reading"));
    if (voxel_um_) {
        scan.voxel_m = *voxel_um_ * units::micrometre;
    }
    return scan;
}

PoreMask VolumeOptions::pores_of(const Scan& scan, const Path& path, Console& console) const {
    std::vector<double> chosen = pore_labels_;
    if (chosen.empty() && scan.pore_label) {
        chosen = {*scan.pore_label};
    }
    PoreMask pores = select_pores(scan, chosen);
    if (chosen.empty()) {
        throw InputError("Say with --pore which label of ", path, " is pore. Its labels are ",
                         arenite::describe(require_labels(scan)), ".");
    }
    if (const double share = porosity(pores); share > 0.5) {
        console.warn(text("the porosity is ", std::setprecision(3), 100 * share,
                          "%. Is the pore label right?"));
    }
    return pores;
}

Rock VolumeOptions::read_rock(const Path& path, Console& console) const {
    const Scan scan = read(path, console);
    PoreMask pores = pores_of(scan, path, console);
    if (!scan.voxel_m) {
        throw InputError("", path, " does not state its voxel size. Give it with --voxel-um.");
    }
    require_voxel_size(*scan.voxel_m);
    return make_rock(std::move(pores), *scan.voxel_m);
}

std::string VolumeOptions::describe(const Path& path) const {
    return path.filename().string() + (crop_.empty() ? "" : " [" + crop_ + "]");
}

std::unique_ptr<SlabSink> open_output(const Path& path) {
    return volume_sink(path);
}

void require_distinct(const Path& input, const Path& output) {
    std::error_code absent;
    if (std::filesystem::equivalent(input, output, absent)) {
        throw InputError("The output ", output, " would replace an input. Choose another name.");
    }
}

} // namespace arenite::cli
