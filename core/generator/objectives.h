#pragma once

#include "generator/networks.h"
#include "generator/training_set.h"

namespace arenite {

/// What one stage of training minimises.
class Objective {
public:
    virtual ~Objective() = default;

    /// The network that this stage changes.
    virtual torch::nn::Module& network() = 0;
    /// The loss on new crops of the learned rock. `done` is the share of the stage that is over.
    virtual Tensor training_loss(Index step, double done) = 0;
    /// The loss on crops of the held-out rock, which are the same at every call.
    virtual double held_out_loss() = 0;
};

/// Binary cross-entropy of the voxels after a round trip through the tokens.
std::unique_ptr<Objective> tokenizer_objective(Networks& networks, const TrainingSet& set,
                                               const TrainingRecord& run);

/// Cross-entropy of hidden tokens, mostly hidden as the passes of sampling hide them.
std::unique_ptr<Objective> transformer_objective(Networks& networks, const TrainingSet& set,
                                                 const TrainingRecord& run);

} // namespace arenite
