#include "generator/device.h"

#include "base/errors.h"

#include <ATen/Parallel.h>
#include <torch/cuda.h>
#include <torch/version.h>

namespace arenite {

std::string Device::name() const {
    return gpu ? text("cuda:", *gpu) : "cpu";
}

std::vector<Device> available_devices() {
    std::vector<Device> devices(1);
    const int gpus = torch::cuda::is_available() ? int{torch::cuda::device_count()} : 0;
    for (int gpu = 0; gpu < gpus; ++gpu) {
        devices.push_back({gpu});
    }
    return devices;
}

Device choose_device(const std::string& wish) {
    const std::vector<Device> devices = available_devices();
    if (wish == "auto") {
        return devices[devices.size() > 1 ? 1 : 0];
    }
    std::string names = "auto";
    for (const Device& device : devices) {
        if (device.name() == (wish == "cuda" ? "cuda:0" : wish)) {
            return device;
        }
        names += ", " + device.name();
    }
    throw InputError("There is no device \"", wish, "\" for this build on this machine. The ",
                     "choices are ", names, ".");
}

std::string libtorch_version() {
    return TORCH_VERSION;
}

int cpu_threads() {
    return at::get_num_threads();
}

} // namespace arenite
