#include "generator/device_check.h"

#include "base/text.h"

namespace arenite {

std::string DeviceCheck::describe() const {
    return text("{} with the CPU. Relative errors: token logits {:.2g}, voxel logits {:.2g}, "
                "tokenizer gradient {:.2g}, transformer gradient {:.2g}, finish {:.2g}, pore "
                "surface {:.2g}",
                agrees() ? "It agrees" : "It DISAGREES", token_logit_error, voxel_logit_error,
                tokenizer_gradient_error, transformer_gradient_error, finish_error, surface_error);
}

} // namespace arenite
