#pragma once

#include "base/array3.h"
#include "generator/networks/gpus.h"

#include <ATen/Context.h>
#include <bit>
#include <c10/core/Device.h>
#include <c10/util/Exception.h>
#include <c10/util/ScopeExit.h>

namespace arenite {

/// Only LibTorch's allocator has an exception for this. CUDA, cuBLAS and cuDNN say it in words.
inline bool is_out_of_gpu_memory(const c10::Error& error) {
    const std::string_view words = error.what_without_backtrace();
    return dynamic_cast<const c10::OutOfMemoryError*>(&error) != nullptr ||
           std::ranges::any_of(std::array{"CUDA error: out of memory", "_ALLOC_FAILED",
                                          "_ALLOCATION_FAILED", "unable to find an engine"},
                               [&](const char* sign) { return words.find(sign) < words.size(); });
}

/// How many crops or windows go through a network at once.
class Batch {
public:
    explicit Batch(Index size) : size_(size) {}

    /// On a GPU, which takes about as long for many as for one: the largest power of two, up to
    /// `on_gpu`, that fits half of its free memory.
    Batch(c10::Device device, Index on_cpu, Index on_gpu, double bytes_each) : size_(on_cpu) {
        if (device.is_cuda()) {
            const double fitting = free_gpu_bytes(device.index()) / 2 / bytes_each;
            size_ = static_cast<Index>(std::bit_floor(
                static_cast<std::uint64_t>(std::clamp(fitting, 1.0, static_cast<double>(on_gpu)))));
        }
    }

    /// Returns `work(size)`. Whenever the GPU's memory runs out, the size is halved for good and
    /// the work starts again.
    template <typename Work>
    auto run(const Work& work) {
        for (;; size_ /= 2) {
            try {
                return work(size_);
            } catch (const c10::Error& error) {
                if (size_ == 1 || !is_out_of_gpu_memory(error)) {
                    throw;
                }
            }
        }
    }

private:
    Index size_;
};

/// Returns `work()`, with a plain message in place of LibTorch's if the GPU's memory runs out.
/// What the work has freed then goes back to other programs. Meanwhile subnormal numbers count as
/// zero: a network's idle channels are full of them, and they slow some processors fivefold.
template <typename Work>
auto run_networks(const Work& work) {
    at::Context::setFlushDenormal(true);
    const auto release = c10::make_scope_exit([] {
        at::Context::setFlushDenormal(false);
        release_gpu_cache();
    });
    try {
        return work();
    } catch (const c10::Error& error) {
        if (!is_out_of_gpu_memory(error)) {
            throw;
        }
        throw std::runtime_error("The GPU has too little free memory, even for the smallest batch. "
                                 "Close other programs that use it, or choose the CPU.");
    }
}

} // namespace arenite
