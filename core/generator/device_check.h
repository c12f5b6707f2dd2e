#pragma once

#include "generator/device.h"
#include "generator/model.h"

namespace arenite {

/// Root-mean-square differences from the CPU, relative to the spread of the CPU's values.
struct DeviceCheck {
    double token_logit_error = 0;
    double voxel_logit_error = 0;

    /// A GPU multiplies with as few as 8 bits of mantissa.
    [[nodiscard]] bool agrees() const {
        return token_logit_error < 0.02 && voxel_logit_error < 0.02;
    }
};

/// Runs both of the model's networks on the same tokens, on `device` and on the CPU.
DeviceCheck check_against_cpu(const Model& model, Device device);

} // namespace arenite
