#include "generator/device.h"

#include "base/errors.h"
#include "base/platform/memory.h"

#include <ATen/Parallel.h>
#include <cmath>
#include <torch/cuda.h>
#include <torch/version.h>

#ifdef ARENITE_CUDA
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAException.h>
#include <cuda_runtime_api.h>
#endif

namespace arenite {

std::string Device::name() const {
    return gpu ? text("cuda:{}", *gpu) : "cpu";
}

std::string Device::describe() const {
    const auto gibibytes = [](auto bytes) {
        return text("{} GiB", std::lround(static_cast<double>(bytes) / 0x1p30));
    };
#ifdef ARENITE_CUDA
    if (cudaDeviceProp card{}; gpu && cudaGetDeviceProperties(&card, *gpu) == cudaSuccess) {
        return text("{}, {}, {}", name(), card.name, gibibytes(card.totalGlobalMem));
    }
#endif
    return gpu ? name()
               : text("{}, {} threads, {}", name(), cpu_threads(),
                      gibibytes(platform::installed_bytes()));
}

bool has_bfloat16(Device device) {
#ifdef ARENITE_CUDA
    if (int major = 0; device.gpu) {
        C10_CUDA_CHECK(
            cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, *device.gpu));
        return major >= 8; // Ampere
    }
#endif
#ifdef __x86_64__
    return device.gpu || __builtin_cpu_supports("avx512bf16");
#else
    return device.gpu.has_value();
#endif
}

void release_gpu_cache() noexcept {
#ifdef ARENITE_CUDA
    try {
        c10::cuda::CUDACachingAllocator::emptyCache();
    } catch (const std::exception&) { // the job that broke the device reports it
    }
#endif
}

double free_gpu_bytes([[maybe_unused]] int gpu) {
    std::size_t free_bytes = 0;
#ifdef ARENITE_CUDA
    std::size_t total = 0;
    C10_CUDA_CHECK(cudaSetDevice(gpu));
    release_gpu_cache();
    C10_CUDA_CHECK(cudaMemGetInfo(&free_bytes, &total));
#endif
    return static_cast<double>(free_bytes);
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
    throw InputError(
        "There is no device \"{}\" for this build on this machine. The choices are {}.", wish,
        names);
}

Parameter device_parameter(std::string& wish) {
    return {&wish, "device", "Device",
            "The device that runs the networks: cpu, cuda, cuda:N, or auto for a GPU if the build "
            "can use one."};
}

std::string libtorch_version() {
    return TORCH_VERSION;
}

int cpu_threads() {
    return at::get_num_threads();
}

} // namespace arenite
