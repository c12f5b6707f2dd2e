#include "generator/networks/gpus.h"

#include <ATen/Version.h>
#include <regex>
#include <torch/cuda.h>

#ifdef ARENITE_CUDA
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAException.h>
#include <cuda_runtime_api.h>
#endif

namespace arenite {

namespace {

int capability_of([[maybe_unused]] int gpu) {
    int major = 0;
    int minor = 0;
#ifdef ARENITE_CUDA
    C10_CUDA_CHECK(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, gpu));
    C10_CUDA_CHECK(cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, gpu));
#endif
    return 10 * major + minor;
}

} // namespace

std::vector<Gpu> find_gpus() {
    std::vector<Gpu> gpus(torch::cuda::is_available() ? int{torch::cuda::device_count()} : 0);
    for (int number = 0; Gpu& gpu : gpus) {
#ifdef ARENITE_CUDA
        cudaDeviceProp card{};
        C10_CUDA_CHECK(cudaGetDeviceProperties(&card, number));
        gpu.name = card.name;
        gpu.bytes = static_cast<double>(card.totalGlobalMem);
#endif
        gpu.capability = capability_of(number++);
        gpu.usable = has_code_for(at::show_config(), gpu.capability);
    }
    return gpus;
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

} // namespace arenite
