#include "base/limits.h"

#include "base/errors.h"
#include "base/platform/memory.h"
#include "base/units.h"

#include <algorithm>

namespace arenite {

void require_within_limits(Shape voxels, std::string_view what) {
    if (std::min({voxels.z, voxels.y, voxels.x}) < 1) {
        throw InputError("There are no voxels in {}: its shape is {}.", what, voxels);
    }
    if (std::max({voxels.z, voxels.y, voxels.x}) > max_side_voxels || count(voxels) > max_voxels) {
        throw InputError(
            "At {} voxels, {} is past the limit of {} voxels (4096³) in all and {} along a side.",
            voxels, what, max_voxels, max_side_voxels);
    }
}

void require_memory(double bytes, std::string_view what) {
    constexpr double gibibyte = 1U << 30U;
    const double available = platform::available_bytes();
    if (bytes > available) {
        throw InputError("Too little memory for {}: it needs {:.1f} GiB, and {:.1f} GiB is free.",
                         what, bytes / gibibyte, available / gibibyte);
    }
}

void require_voxel_size(double voxel_m) {
    const bool plausible = voxel_m >= 1e-10 && voxel_m <= 1e-2;
    if (!plausible) {
        throw InputError("The voxel size must lie between 0.0001 and 10000 µm, not {:g} µm.",
                         voxel_m / units::micrometre);
    }
}

} // namespace arenite
