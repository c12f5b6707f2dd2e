#pragma once

#include "base/files.h"
#include "base/scan.h"
#include "base/slab_sink.h"

namespace arenite {

/// Reads a 3D NumPy array of booleans, integers or floats, in either byte order and in C or
/// Fortran order. Only the rows of the crop are read. Throws InputError.
Scan read_npy(const Path& path, const ScanRequest& request = {}, const Job& job = {});

void write_npy(const Path& path, const Array3<double>& values);

/// Writes uint8. The format has no room for a voxel size or provenance.
std::unique_ptr<SlabSink> npy_sink(const Path& path);

} // namespace arenite
