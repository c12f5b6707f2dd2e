#include "operations/check_devices.h"

#include "generator/backend.h"

namespace arenite::operations {

namespace {

void time_device(const Model& model, Device device, Index cells, DeviceEntry& entry,
                 const Job& job) {
    entry.times = backend().time_generation(model, cells, device, job);
    entry.timed_side_voxels = cells * cell_voxels;
}

/// One GPU's failure must not cost the report on the rest.
void examine_gpu(const Model& model, Device device, Index cells, DeviceEntry& entry,
                 const Job& job) {
    try {
        entry.check = backend().check_against_cpu(model, device, job);
        time_device(model, device, cells, entry, job);
    } catch (const Cancelled&) {
        throw;
    } catch (const InputError&) {
        throw;
    } catch (const std::exception& error) {
        entry.error = error.what();
    }
}

} // namespace

Parameters parameters(DeviceParameters& devices) {
    return {Parameter(&devices.timed_cells, "time", "Time a cube of",
                      "The side of the cube on which both presets are timed. If it is given and "
                      "there is no GPU, the CPU is timed.")
                .in("cells")
                .from(1, 64)
                .otherwise("9, on a GPU")};
}

DeviceReport check_devices(const Model& model, const DeviceParameters& devices, const Job& job) {
    require_in_range(devices);
    DeviceReport result;
    result.provenance.model = fingerprint(model);
    result.version = version();
    result.libtorch = backend().libtorch_version;
    result.cpu_threads = backend().cpu_threads();
    result.report =
        text("{}, LibTorch {}\nModel {}", made_by(), result.libtorch, result.provenance.model);
    const std::vector<Device> all = available_devices();
    for (const Device& device : all) {
        DeviceEntry& entry =
            result.devices.emplace_back(DeviceEntry{device.name(), device.describe()});
        if (device.gpu) {
            examine_gpu(model, device, devices.timed_cells.value_or(9), entry, job);
        } else if (devices.timed_cells && all.size() == 1) {
            time_device(model, device, *devices.timed_cells, entry, job);
        }
        result.report += '\n' + describe(entry);
    }
    result.warnings = unusable_gpus();
    if (all.size() == 1) {
        result.report += "\nThis build finds no GPU that it can use, so none was checked.";
    }
    return result;
}

} // namespace arenite::operations
