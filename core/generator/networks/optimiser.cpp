#include "generator/networks/optimiser.h"

#include "generator/networks/precision.h"
#include "generator/networks/stored_tensor.h"

#include <cmath>

namespace arenite {

namespace {

/// Close to U·Vᵀ of the matrix's singular value decomposition, by Muon's Newton-Schulz steps.
Tensor orthogonalise(const Tensor& matrix) {
    const bool tall = matrix.size(0) > matrix.size(1);
    Tensor x = (tall ? matrix.t() : matrix) / (matrix.norm() + 1e-12);
    const MixedPrecision precision(matrix.device());
    for (int iteration = 0; iteration < 5; ++iteration) {
        const Tensor gram = x.mm(x.t());
        x = torch::addmm(x, torch::addmm(gram, gram, gram, -4.7750, 2.0315), x, 3.4445);
    }
    return tall ? x.t() : x;
}

} // namespace

Optimiser::Optimiser(const torch::nn::Module& network, Method method)
    : first_decay_(method == Method::muon ? 0.95 : 0.9),
      second_decay_(method == Method::muon ? 0.99 : 0.999) {
    for (const auto& entry : network.named_parameters()) {
        const Tensor& parameter = entry.value();
        const bool matrix =
            method == Method::muon && parameter.dim() >= 2 && entry.key().ends_with("weight");
        slots_.push_back({"optimiser." + entry.key(), parameter, torch::zeros_like(parameter),
                          matrix ? Tensor() : torch::zeros_like(parameter)});
    }
}

void Optimiser::update(double learning_rate, Index step) {
    constexpr double weight_decay = 0.05;
    const torch::NoGradGuard no_grad;
    for (Slot& slot : slots_) {
        const Tensor gradient = slot.parameter.grad();
        slot.momentum.lerp_(gradient, 1 - first_decay_);
        if (slot.variance.defined()) {
            slot.variance.lerp_(gradient.square(), 1 - second_decay_);
            const Tensor spread = (slot.variance / (1 - std::pow(second_decay_, step))).sqrt();
            slot.parameter.addcdiv_(slot.momentum, spread + 1e-10,
                                    -learning_rate / (1 - std::pow(first_decay_, step)));
        } else {
            const Tensor direction =
                orthogonalise(gradient.lerp(slot.momentum, first_decay_).flatten(1));
            // Gives the update the size of Adam's, so that one rate serves both (Liu et al. 2025).
            const double scale = 0.2 * std::sqrt(std::max(direction.size(0), direction.size(1)));
            slot.parameter.mul_(1 - learning_rate * weight_decay)
                .add_(direction.reshape(slot.parameter.sizes()), -learning_rate * scale);
        }
        slot.parameter.mutable_grad().reset();
    }
}

void Optimiser::save(StoredTensors& stored) const {
    for (const Slot& slot : slots_) {
        stored[slot.key + ".momentum"] = store(slot.momentum);
        if (slot.variance.defined()) {
            stored[slot.key + ".variance"] = store(slot.variance);
        }
    }
}

void Optimiser::load(const StoredTensors& stored) {
    for (const Slot& slot : slots_) {
        restore(stored, slot.key + ".momentum", slot.momentum);
        if (slot.variance.defined()) {
            restore(stored, slot.key + ".variance", slot.variance);
        }
    }
}

} // namespace arenite
