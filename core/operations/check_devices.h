#pragma once

#include "base/job.h"
#include "generator/device_report.h"
#include "generator/model.h"

namespace arenite::operations {

struct DeviceParameters {
    std::optional<Index> timed_cells = std::nullopt;
};

Parameters parameters(DeviceParameters& devices);

/// Lists the devices, and compares each GPU with the CPU and times it.
DeviceReport check_devices(const Model& model, const DeviceParameters& devices = {},
                           const Job& job = {});

} // namespace arenite::operations
