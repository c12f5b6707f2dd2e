#include "base/limits.h"

#include "base/errors.h"
#include "base/units.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iomanip>

namespace arenite {

namespace {

double available_bytes() {
    std::ifstream meminfo("/proc/meminfo");
    std::string word;
    while (meminfo >> word && word != "MemAvailable:") {
    }
    double kibibytes = 0;
    meminfo >> kibibytes;
    // A container or a Slurm job may allow less than the machine has. "max" reads as no number.
    std::string group;
    std::getline(std::ifstream("/proc/self/cgroup").ignore(3), group);
    double bytes = kibibytes * 1024;
    for (auto folder = std::filesystem::path("/sys/fs/cgroup" + group); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (double limit = 0; std::ifstream(folder / "memory.max") >> limit) {
            bytes = std::min(bytes, limit);
        }
    }
    return bytes;
}

} // namespace

void require_within_limits(Shape voxels, std::string_view what) {
    if (std::min({voxels.z, voxels.y, voxels.x}) < 1) {
        throw InputError("There are no voxels in ", what, ": its shape is ", voxels, ".");
    }
    if (std::max({voxels.z, voxels.y, voxels.x}) > max_side_voxels || count(voxels) > max_voxels) {
        throw InputError("At ", voxels, " voxels, ", what, " is past the limit of ", max_voxels,
                         " voxels (4096³) in all and ", max_side_voxels, " along a side.");
    }
}

void require_memory(double bytes, std::string_view what) {
    constexpr double gibibyte = 1U << 30U;
    const double available = available_bytes();
    if (bytes > available) {
        throw InputError("Too little memory for ", what, ": it needs ", std::fixed,
                         std::setprecision(1), bytes / gibibyte, " GiB, and ", available / gibibyte,
                         " GiB is free.");
    }
}

void require_voxel_size(double voxel_m) {
    const bool plausible = voxel_m >= 1e-10 && voxel_m <= 1e-2;
    if (!plausible) {
        throw InputError("The voxel size must lie between 0.0001 and 10000 µm, not ",
                         voxel_m / units::micrometre, " µm.");
    }
}

} // namespace arenite
