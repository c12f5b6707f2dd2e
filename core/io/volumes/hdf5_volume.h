#pragma once

#include "base/files.h"
#include "base/scan.h"
#include "base/slab_sink.h"

namespace arenite {

/// Reads a 3D dataset of an HDF5, NetCDF-4 or MATLAB 7.3 file: its only one, or the one requested.
/// Throws InputError, also for a dataset that keeps its values in other files.
Scan read_hdf5(const Path& path, const ScanRequest& request = {}, const Job& job = {});

/// Writes the dataset `/pores`: uint8 in deflated chunks of one cell, with the attributes
/// `voxel_um`, `pore_label` and `provenance`.
std::unique_ptr<SlabSink> hdf5_sink(const Path& path);

} // namespace arenite
