#include "generator/device.h"

#include "base/errors.h"
#include "base/platform/memory.h"
#include "generator/backend.h"

#include <cmath>

namespace arenite {

namespace {

const std::vector<Gpu>& gpus() {
    static const std::vector<Gpu> found = backend().gpus();
    return found;
}

} // namespace

std::string Device::name() const {
    return gpu ? text("cuda:{}", *gpu) : "cpu";
}

std::string Device::describe() const {
    const double bytes =
        gpu ? gpus().at(*gpu).bytes : static_cast<double>(platform::installed_bytes());
    return text("{}, {}, {} GiB", name(),
                gpu ? gpus().at(*gpu).name : text("{} threads", backend().cpu_threads()),
                std::lround(bytes / 0x1p30));
}

std::vector<Device> available_devices() {
    std::vector<Device> devices(1);
    for (int gpu = 0; gpu < std::ssize(gpus()); ++gpu) {
        if (gpus()[gpu].usable) {
            devices.push_back({gpu});
        }
    }
    return devices;
}

Warnings unusable_gpus(const std::string& wish) {
    Warnings warnings;
    for (int gpu = 0; wish == "auto" && gpu < std::ssize(gpus()); ++gpu) {
        if (!gpus()[gpu].usable) {
            warnings.add("unusable_gpu",
                         text("This build of LibTorch has no code for {}, of "
                              "compute capability {:.1f}, so it is not used.",
                              Device{gpu}.describe(), gpus()[gpu].capability / 10.0));
        }
    }
    return warnings;
}

Device choose_device(const std::string& wish) {
    if (wish == "cpu") { // which need not wait for the driver
        return {};
    }
    const std::vector<Device> devices = available_devices();
    if (wish == "auto") {
        return devices[devices.size() > 1 ? 1 : 0];
    }
    std::string names = "auto";
    for (const Device& device : devices) {
        if (device.name() == wish || (wish == "cuda" && device.gpu)) {
            return device;
        }
        names += ", " + device.name();
    }
    std::string message =
        text("There is no device \"{}\" for this build on this machine. The choices are {}.", wish,
             names);
    for (const Warning& card : unusable_gpus()) {
        message += ' ' + card.message;
    }
    throw InputError("{}", message);
}

Parameter device_parameter(std::string& wish) {
    return {&wish, "device", "Device",
            "The device that runs the networks: cpu, cuda, cuda:N, or auto for a GPU if the build "
            "can use one."};
}

} // namespace arenite
