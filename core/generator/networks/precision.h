#pragma once

#include "generator/networks/gpus.h"

#include <ATen/autocast_mode.h>

namespace arenite {

/// While one lives, this thread's matrix products and convolutions run in bfloat16, if the device
/// has instructions for it. Weights stay float32. Do not nest them.
class MixedPrecision {
public:
    explicit MixedPrecision(at::Device device) : type_(device.type()) {
        at::autocast::set_autocast_dtype(type_, at::kBFloat16);
        at::autocast::set_autocast_enabled(
            type_, has_bfloat16(device.is_cuda() ? Device{device.index()} : Device{}));
    }
    ~MixedPrecision() {
        at::autocast::set_autocast_enabled(type_, false);
        at::autocast::clear_cache();
    }
    MixedPrecision(const MixedPrecision&) = delete;
    MixedPrecision& operator=(const MixedPrecision&) = delete;

private:
    at::DeviceType type_;
};

template <typename Compute>
auto in_mixed_precision(at::Device device, const Compute& compute) {
    const MixedPrecision precision(device);
    return compute();
}

} // namespace arenite
