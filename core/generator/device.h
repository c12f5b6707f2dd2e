#pragma once

#include "base/parameters.h"
#include "base/warnings.h"

#include <optional>
#include <string>
#include <vector>

namespace arenite {

/// Where the networks run: on a CUDA device, or else on all cores of the CPU.
struct Device {
    std::optional<int> gpu = std::nullopt;

    /// "cpu" or "cuda:N"
    [[nodiscard]] std::string name() const;
    /// As in "cuda:0, NVIDIA H100, 80 GiB".
    [[nodiscard]] std::string describe() const;
};

/// The CPU, then each GPU that this build can use.
std::vector<Device> available_devices();

/// Names each card that this build cannot use, if `wish` is "auto" and so would pass it over.
Warnings unusable_gpus(const std::string& wish = "auto");

/// Whether a LibTorch whose configuration reads so has code for a card. `capability` is ten times
/// its compute capability.
bool has_code_for(const std::string& configuration, int capability);

/// Takes "auto" (a GPU when there is one), "cpu", "cuda" or "cuda:N". Throws InputError for any
/// other word and for a GPU that is not there.
Device choose_device(const std::string& wish = "auto");

/// For a word that choose_device() takes.
Parameter device_parameter(std::string& wish);

/// Whether the device has instructions for it.
bool has_bfloat16(Device device);

/// Counts what LibTorch holds only for reuse as free.
double free_gpu_bytes(int gpu);
/// Gives that back to other programs.
void release_gpu_cache() noexcept;

std::string libtorch_version();
int cpu_threads();

} // namespace arenite
