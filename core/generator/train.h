#pragma once

#include "base/job.h"
#include "generator/device.h"
#include "generator/training_set.h"

namespace arenite {

struct LossReport {
    std::string stage;
    Index step = 0;
    double training_loss = 0;
    double held_out_loss = 0;
};

/// What the networks can do so far.
struct TrainingPreview {
    /// The share of the codebook that 16 cells of held-out rock use.
    double codebook_use = 0;
    /// One slice: of rock after a round trip, and in the last stage of generated rock.
    PoreMask slice;
};

inline constexpr double default_training_minutes = 20;

struct TrainingOptions {
    Architecture architecture = {};
    /// A new run starts from this model's weights and sizes, and so learns a rock much sooner.
    std::shared_ptr<const Model> start_from = nullptr;
    /// Wall time for all stages. The learning rate follows the clock, so a short run also ends
    /// well. After a resume this is the new total, of which the share left is run. If neither this
    /// nor `steps` is given, the compact preset takes the default and the paper preset its epochs.
    std::optional<double> minutes = std::nullopt;
    /// If given, each stage takes this many steps instead, and on a CPU the run repeats exactly.
    std::optional<Index> steps = std::nullopt;
    std::uint64_t seed = 0;
    Device device = {};
    std::string credits = {};
    /// Written every half minute and on a cancel. None is kept if it is empty.
    Path checkpoint = {};
    bool resume = false;
    /// Unlike a cancel, this ends the run with the best model so far, after giving each stage
    /// that is left a few seconds.
    std::stop_token finish_early = {};
    std::function<void(const LossReport&)> on_loss = {};
    /// Follows each loss. It costs a few steps, and does not change what is learned.
    std::function<void(const TrainingPreview&)> on_preview = {};
};

Parameters parameters(TrainingOptions& options);

/// That of the model to start from, if there is one.
const Architecture& architecture_of(const TrainingOptions& options);

/// Where the checkpoint of a run that is to write `model` lies.
inline Path checkpoint_path(Path model) {
    return model += ".checkpoint";
}

/// Throws the InputError that train() would for these scans and options, but at once.
void require_trainable(const std::vector<NamedRock>& scans, const TrainingOptions& options);

/// Trains the tokenizer, then the transformers. Each stage ends on the weights that had its lowest
/// held-out loss, so a long run on a small scan does no harm. The checkpoint stays: remove it once
/// the model is saved. Throws InputError for unfit scans, for a checkpoint of other scans, and for
/// one that is in the way of a new run.
Model train(const std::vector<NamedRock>& scans, const TrainingOptions& options,
            const Job& job = {});

} // namespace arenite
