// The cluster build links these in place of `io` and `project`. They know only .npy.
#include "base/npy.h"
#include "io/grid_files.h"
#include "io/volume_files.h"
#include "project/import.h"

namespace arenite {

namespace {

Path require_npy(const Path& path) {
    if (extension_of(path) != ".npy") {
        throw InputError("The cluster build reads and writes only .npy files, not ", path, ".");
    }
    return path;
}

} // namespace

ImportedScan import_scan(const Path& path, const ImportOptions& options, const Job& job) {
    if (options.spacing_m || options.resample) {
        throw InputError("The cluster build cannot resample. Convert the scan first.");
    }
    const Scan scan = read_npy(require_npy(path), options.request, job);
    return {select_pores(scan, options.pore_labels, path), options.voxel_m, {}, {}};
}

std::unique_ptr<SlabSink> volume_sink(const Path& path) {
    return npy_sink(require_npy(path));
}

PorosityGrid read_grid(const Path& path) {
    return read_npy_grid(require_npy(path));
}

} // namespace arenite
