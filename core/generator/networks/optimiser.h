#pragma once

#include "generator/networks/layers.h"
#include "generator/safetensors.h"

namespace arenite {

class Optimiser {
public:
    enum class Method : std::uint8_t {
        adam,
        /// Muon (Jordan et al. 2024) for weight matrices, and Adam for the other parameters. Muon
        /// evens out the singular values of each update, which pays most where steps are few.
        muon
    };

    Optimiser(const torch::nn::Module& network, Method method);

    /// Applies and clears the gradients. `step` counts from 1.
    void update(double learning_rate, Index step);

    /// The moments, under keys that start with "optimiser.".
    void save(StoredTensors& stored) const;
    void load(const StoredTensors& stored);

private:
    struct Slot {
        std::string key;
        Tensor parameter;
        Tensor momentum;
        Tensor variance; ///< undefined for Muon
    };
    std::vector<Slot> slots_;
    double first_decay_;
    double second_decay_;
};

} // namespace arenite
