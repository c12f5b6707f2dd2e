#include "base/limits.h"

#include "base/errors.h"
#include "base/platform/memory.h"
#include "base/units.h"

#include <algorithm>

namespace arenite {

namespace {

constexpr double gibibyte = 1U << 30U;

} // namespace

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

    const double available = platform::available_bytes();
    if (bytes > available) {
        throw InputError("Too little memory for {}: it needs {:.1f} GiB, and {:.1f} GiB is free.",
                         what, bytes / gibibyte, available / gibibyte);
    }
}

bool is_out_of_memory(const std::exception& error) {
    const std::string_view message = error.what();
    const auto says = [&](std::string_view words) {
        return message.find(words) != std::string_view::npos;
    };
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
           (dynamic_cast<const InputError*>(&error) == nullptr &&
            (says("can't allocate memory") || says("Cannot allocate memory") || says("bad_alloc") ||
             says("Resource temporarily unavailable")));
}

std::string message_of(const std::exception& error) {
    return is_out_of_memory(error)
               ? text("Too little memory for this work: it ran out, and {:.1f} GiB is free without "
                      "it. Crop the volume, or raise the limit.",
                      platform::available_bytes() / gibibyte)
               : error.what();
}

void require_voxel_size(double voxel_m) {
    const bool plausible = voxel_m >= 1e-10 && voxel_m <= 1e-2;
    if (!plausible) {
        throw InputError("The voxel size must lie between 0.0001 and 10000 µm, not {:g} µm.",
                         voxel_m / units::micrometre);
    }
}

} // namespace arenite
