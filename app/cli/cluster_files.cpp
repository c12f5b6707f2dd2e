// The cluster build links these in place of `io` and `project`. They know only .npy.
#include "base/npy.h"
#include "io/volumes/volume_files.h"
#include "operations/import_grid.h"
#include "operations/import_model.h"
#include "operations/import_scan.h"

namespace arenite {

namespace {

Path require_npy(const Path& path) {
    if (extension_of(path) != ".npy") {
        throw InputError("The cluster build reads and writes only .npy files, not {}.", path);
    }
    return path;
}

} // namespace

std::unique_ptr<SlabSink> volume_sink(const Path& path) {
    return npy_sink(require_npy(path));
}

void require_distinct_volumes(const Path& input, const Path& output) {
    require_distinct(input, output);
}

namespace operations {

ImportedScan import_scan(const Path& path, const ImportOptions& options, const Job& job) {
    if (options.spacing_m || options.resample || options.denoise || options.segments() ||
        options.crop_to_rock || !options.grain_labels.empty()) {
        throw InputError(
            "The cluster build cannot resample, denoise or segment. Convert the scan first.");
    }
    ImportedScan result;
    result.provenance.source = source_name(path, options.crop);
    const Scan scan = read_npy(require_npy(path), options.request(), job);
    result.labels = select_pores(scan, options.pore_labels, path);
    require_labels(find_labels(scan), options.micro_labels);
    mark_microporous(scan, options.micro_labels, result.labels);
    result.provenance.micro = options.micro;
    result.voxel_m = options.voxel_m;
    return result;
}

GridResult import_grid(const Path& path) {
    return {{}, Grid(read_npy_grid(require_npy(path)))};
}

ModelResult import_model(const Path& path) {
    return {{}, load_model(model_path(path))};
}

} // namespace operations

} // namespace arenite
