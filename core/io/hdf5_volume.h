#pragma once

#include "base/files.h"
#include "base/scan.h"
#include "base/slab_sink.h"

namespace arenite {

/// Reads the file's only 3D dataset, with its attributes `voxel_um` and `pore_label` if it has
/// them. Throws InputError, also for a dataset that keeps its values in other files.
Scan read_hdf5(const Path& path, const std::optional<Box>& crop = {}, const Job& job = {});

/// Writes the dataset `/pores`: uint8 in deflated chunks of one cell, with those attributes and
/// `provenance`.
std::unique_ptr<SlabSink> hdf5_sink(const Path& path);

} // namespace arenite
