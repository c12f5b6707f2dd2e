#pragma once

#include "base/result.h"
#include "generator/device_check.h"

namespace arenite {

struct DeviceEntry {
    std::string name;
    std::string description;
    /// Of a GPU.
    std::optional<DeviceCheck> check = std::nullopt;
    std::optional<GenerationTimes> times = std::nullopt;
    Index timed_side_voxels = 0;
    /// Why it could not be checked.
    std::string error = {};
};

struct DeviceReport : Result {
    std::string version;
    std::string libtorch;
    int cpu_threads = 0;
    std::vector<DeviceEntry> devices;
    /// All of that in words, which is all that project format 1 has.
    std::string report;

    [[nodiscard]] bool all_agree() const;
};

void fields(Fields& field, DeviceEntry& device);
void fields(Fields& field, DeviceReport& report);
std::string describe(const DeviceEntry& device);

inline std::string describe(const DeviceReport& report) {
    return report.report;
}

} // namespace arenite
