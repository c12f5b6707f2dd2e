#pragma once

#include "base/job.h"
#include "base/scan.h"

namespace arenite {

// The formats that are only read. Each throws InputError.

/// Classic NetCDF or NetCDF-4. One block of an ANU scan says so in Scan::block.
Scan read_netcdf(const Path& path, const ScanRequest& request, const Job& job);
/// MATLAB 5 to 7.3. The first index is x, and the third z.
Scan read_matlab(const Path& path, const ScanRequest& request, const Job& job);
/// A uniform lattice of Amira or Avizo.
Scan read_amira(const Path& path, const ScanRequest& request, const Job& job);
Scan read_nifti(const Path& path, const ScanRequest& request, const Job& job);

/// VGStudio's header, and the raw file that it names.
Scan read_vgi(const Path& path, const ScanRequest& request, const Job& job);
Path vgi_data_file(const Path& path);

/// By its content, since the files of a series often have no extension.
bool is_dicom(const Path& path);
/// The slices of a series in any order, or one file of many frames.
Scan read_dicom(const Path& source, const std::vector<Path>& files, const ScanRequest& request,
                const Job& job);

/// A file with no header, laid out as the request says. It is refused if the samples show that the
/// layout is wrong.
Scan read_headerless(const Path& path, const ScanRequest& request, const Job& job);

} // namespace arenite
