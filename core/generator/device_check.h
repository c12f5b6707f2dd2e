#pragma once

#include <string>

namespace arenite {

/// Differences from the CPU, each relative to the size of the CPU's values.
struct DeviceCheck {
    /// Root mean square, for the same tokens.
    double token_logit_error = 0;
    double voxel_logit_error = 0;
    /// Root mean square, for the same crops.
    double tokenizer_gradient_error = 0;
    double transformer_gradient_error = 0;
    /// The share of the voxels that differ after the finish and the threshold, for the same logits.
    double finish_error = 0;
    /// Of the pore surface of rock from the same grid and seed.
    double surface_error = 0;

    /// On a CPU, bfloat16 moves the starter model's token logits by 0.01 and its gradients by up to
    /// 0.27. A missing gradient is off by 1. One token that is drawn otherwise changes the rock
    /// after it, as another seed would.
    [[nodiscard]] bool agrees() const {
        return token_logit_error < 0.02 && voxel_logit_error < 0.02 &&
               tokenizer_gradient_error < 0.6 && transformer_gradient_error < 0.6 &&
               finish_error < 1e-4 && surface_error < 0.1;
    }
    [[nodiscard]] std::string describe() const;
};

/// Seconds to generate one cube of rock, without loading or writing.
struct GenerationTimes {
    double model = 0;
    /// With random weights, which take as long as trained ones.
    double paper_preset = 0;
};

} // namespace arenite
