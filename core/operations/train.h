#pragma once

#include "generator/train.h"
#include "operations/import_model.h"

namespace arenite::operations {

struct TrainParameters {
    /// With the checkpoint's place, the model to start from, and who hears of the progress.
    TrainingOptions options = {};
    std::string preset = {};
    std::string device = "auto";
    bool restart = false;
    bool finish = false;
    bool judge_only = false;
};

Parameters parameters(TrainParameters& training);

struct TrainedModel : ModelResult {};

void fields(Fields& field, TrainedModel& trained);

/// Trains a model, which carries the summary of its largest scan and the verdict on its held-out
/// rock, where the build can measure rock. It is saved to `file` if that is named, and only then is
/// the checkpoint removed.
TrainedModel train(const std::vector<NamedRock>& scans, const TrainParameters& training,
                   const Path& file, const Job& job = {});

} // namespace arenite::operations
