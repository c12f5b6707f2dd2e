#include "generator/device.h"

#include "base/errors.h"
#include "base/platform/memory.h"

#include <ATen/Parallel.h>
#include <ATen/Version.h>
#include <cmath>
#include <regex>
#include <torch/cuda.h>
#include <torch/version.h>

#ifdef ARENITE_CUDA
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAException.h>
#include <cuda_runtime_api.h>
#endif

namespace arenite {

namespace {

int gpu_count() {
    return torch::cuda::is_available() ? int{torch::cuda::device_count()} : 0;
}

int capability_of([[maybe_unused]] int gpu) {
    int major = 0;
    int minor = 0;
#ifdef ARENITE_CUDA
    C10_CUDA_CHECK(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, gpu));
    C10_CUDA_CHECK(cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, gpu));
#endif
    return 10 * major + minor;
}

bool is_usable(int gpu) {
    static const std::string configuration = at::show_config();
    return has_code_for(configuration, capability_of(gpu));
}

} // namespace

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
    constexpr int ampere = 80;
    if (device.gpu) {
        return capability_of(*device.gpu) >= ampere;
    }
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512bf16");
#else
    return false;
#endif
}

bool has_code_for(const std::string& configuration, int capability) {
    // Machine code runs on the later cards of its generation, and PTX on all later cards.
    static const std::regex target("code=(sm|compute)_([0-9]+)");
    const std::sregex_iterator first(configuration.begin(), configuration.end(), target);
    return first == std::sregex_iterator() ||
           std::any_of(first, std::sregex_iterator(), [&](const std::smatch& match) {
               const int built = std::stoi(match[2]);
               return built <= capability &&
                      (match[1] == "compute" || built / 10 == capability / 10);
           });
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
    for (int gpu = 0; gpu < gpu_count(); ++gpu) {
        if (is_usable(gpu)) {
            devices.push_back({gpu});
        }
    }
    return devices;
}

Warnings unusable_gpus(const std::string& wish) {
    Warnings warnings;
    for (int gpu = 0; wish == "auto" && gpu < gpu_count(); ++gpu) {
        if (!is_usable(gpu)) {
            warnings.add("unusable_gpu", text("This build of LibTorch has no code for {}, of "
                                              "compute capability {:.1f}, so it is not used.",
                                              Device{gpu}.describe(), capability_of(gpu) / 10.0));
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

std::string libtorch_version() {
    return TORCH_VERSION;
}

int cpu_threads() {
    return at::get_num_threads();
}

} // namespace arenite
