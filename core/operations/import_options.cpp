#include "base/fields.h"
#include "base/grid.h"
#include "base/limits.h"
#include "base/units.h"
#include "operations/import_scan.h"

namespace arenite::operations {

ScanRequest ImportOptions::request() const {
    ScanRequest wanted{crop, dataset};
    if (raw_shape.has_value() == raw_type.empty()) {
        throw InputError("A raw file takes both {} and {}.", Key{"shape"}, Key{"dtype"});
    }
    if (raw_shape) {
        wanted.raw = {*raw_shape, sample_type_named(raw_type), big_endian, header_bytes};
    }
    return wanted;
}

Parameters parameters(ImportOptions& options) {
    const auto side = [](Parameter::Member member, const char* key, const char* label,
                         const char* help) {
        return Parameter(member, key, label, help)
            .in("µm", units::micrometre)
            .from(1e-4, 1e4, 0.1)
            .otherwise("As in the file");
    };
    return {
        Parameter(&options.dataset, "dataset", "Dataset",
                  "The volume to read, of an HDF5, NetCDF, VTI or project file that holds several.")
            .otherwise("The only one"),
        Parameter(&options.raw_shape, "shape", "Voxels z, y, x",
                  "The size of a raw file's volume along z, y and x.")
            .from(1, max_side_voxels),
        Parameter(&options.raw_type, "dtype", "Type", "The type of each sample of a raw file.")
            .among(sample_type_names)
            .otherwise("None"),
        Parameter(&options.header_bytes, "header_bytes", "Header",
                  "The length of what comes before the samples of a raw file.")
            .in("bytes")
            .from(0, max_voxels),
        Parameter(&options.big_endian, "big_endian", "Big-endian",
                  "In a raw file, the highest byte of a sample comes first."),
        side(&options.voxel_m, "voxel_um", "Voxel size",
             "The voxel size, which is the side of a cube. Permeability goes with its square."),
        Parameter(&options.resample, "resample", "Resample to cubes",
                  "Turn voxels whose sides differ into cubes of their shortest side."),
        side(&options.spacing_m, "spacing_um", "µm z, y, x",
             "The sides of voxels that are not cubes, along z, y and x."),
        Parameter(&options.crop, "crop", "Crop",
                  "The box of voxels to read, as z0:z1,y0:y1,x0:x1. Its ends are excluded.")
            .otherwise("All"),
        Parameter(&options.denoise, "denoise", "Denoise",
                  "First take the median of 3 × 3 × 3 voxels."),
        Parameter(&options.pore_labels, "pore", "Pore labels",
                  "The label of pore in a segmented scan, or several with commas. Without it, the "
                  "message lists the labels.")
            .otherwise("As in the file"),
        Parameter(&options.threshold, "threshold", "Threshold",
                  "The highest grey value of pore in a greyscale scan, or auto to find it by "
                  "Otsu's method.")
            .or_word("auto", "Find the threshold (Otsu)", options.otsu),
        Parameter(&options.keep_surroundings, "keep_surroundings", "Keep the surroundings",
                  "Take a cylindrical plug with the air around it. Otherwise the message gives the "
                  "crop inside it.")};
}

void require_valid(const ImportOptions& options) {
    require_in_range(options);
    if (options.voxel_m && (options.spacing_m || options.resample)) {
        throw InputError("{} is for cubes. Leave it out with {} and {}.", Key{"voxel_um"},
                         Key{"spacing_um"}, Key{"resample"});
    }
    if (options.segments() && !options.pore_labels.empty()) {
        throw InputError("Give {} for a greyscale scan or {} for a segmented one, not both.",
                         Key{"threshold"}, Key{"pore"});
    }
}

NamedRock ImportedScan::take_rock() {
    if (!voxel_m) {
        throw InputError("\"{}\" does not state its voxel size. Give it with {}.",
                         provenance.source, Key{"voxel_um"});
    }
    return {provenance.source, Rock(std::move(pores), *voxel_m)};
}

void fields(Fields& field, ImportedScan& scan) {
    result_fields(field, scan);
    field.derived("shape_zyx", scan.pores.shape());
    field.derived("porosity", porosity(scan.pores));
    field("voxel_um", scan.voxel_m, units::micrometre);
}

std::string describe(const ImportedScan& scan) {
    std::string words =
        text("{} voxels of {}, porosity {:.4f}", scan.pores.shape(),
             scan.voxel_m ? text("{:g} µm", to_micrometres(*scan.voxel_m)) : "unknown size",
             porosity(scan.pores));
    if (const auto& range = scan.provenance.threshold_sensitivity) {
        words += text(
            "\nThe threshold is {:g}. From {:.5g} to {:.5g}, porosity goes from {:.4f} to {:.4f}.",
            scan.provenance.threshold.value_or(0), range->threshold.at(0), range->threshold.at(1),
            range->porosity.at(0), range->porosity.at(1));
    }
    return words;
}

std::string source_name(const Path& path, const std::optional<Box>& crop) {
    const Path named = path.has_filename() ? path : path.parent_path();
    return named.filename().string() + (crop ? " [" + arenite::describe(*crop) + "]" : "");
}

} // namespace arenite::operations
