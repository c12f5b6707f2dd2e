#pragma once

#include "generator/device.h"

namespace arenite {

/// In CUDA's order.
std::vector<Gpu> find_gpus();

/// Whether a LibTorch whose configuration reads so has code for a card. `capability` is ten times
/// its compute capability.
bool has_code_for(const std::string& configuration, int capability);

/// Whether the device has instructions for it.
bool has_bfloat16(Device device);

/// Counts what LibTorch holds only for reuse as free.
double free_gpu_bytes(int gpu);
/// Gives that back to other programs.
void release_gpu_cache() noexcept;

} // namespace arenite
