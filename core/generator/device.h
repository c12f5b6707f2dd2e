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

struct Gpu {
    std::string name;
    double bytes = 0;
    /// Ten times its compute capability.
    int capability = 0;
    /// Whether this build of LibTorch has code for it.
    bool usable = false;
};

/// The CPU, then each GPU that this build can use.
std::vector<Device> available_devices();

/// Names each card that this build cannot use, if `wish` is "auto" and so would pass it over.
Warnings unusable_gpus(const std::string& wish = "auto");

/// Takes "auto" (a GPU when there is one), "cpu", "cuda" or "cuda:N". Throws InputError for any
/// other word and for a GPU that is not there.
Device choose_device(const std::string& wish = "auto");

/// For a word that choose_device() takes.
Parameter device_parameter(std::string& wish);

} // namespace arenite
