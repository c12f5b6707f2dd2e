#include "operations/train.h"

#include "base/fields.h"
#include "generator/generate.h"

#ifndef ARENITE_CLUSTER
#include "study/rock/summary.h"
#include "study/validation/judgement.h"
#endif

namespace arenite::operations {

namespace {

TrainingOptions options_of(const TrainParameters& training) {
    TrainingOptions options = training.options;
    options.device = choose_device(training.device);
    if (!training.preset.empty()) {
        options.architecture = preset_named(training.preset);
        if (options.start_from &&
            preset_name(options.start_from->architecture) != training.preset) {
            throw InputError("The model to start from is not of the {} preset.", training.preset);
        }
    }
    if (training.finish) {
        std::stop_source now;
        now.request_stop();
        options.finish_early = now.get_token();
        options.resume = true;
    }
    if (training.restart && options.resume) {
        throw InputError("{} throws away the run that {} or {} would go on with.", Key{"restart"},
                         Key{"resume"}, Key{"finish"});
    }
    return options;
}

void require_own_scans([[maybe_unused]] const TrainingOptions& options,
                       [[maybe_unused]] const std::vector<NamedRock>& scans) {
#ifdef ARENITE_CLUSTER
    throw InputError("The cluster build cannot measure flow, so it cannot judge a model.");
#else
    const Model* model = options.start_from.get();
    if (model == nullptr || options.resume ||
        make_training_set(scans, training_side(model->architecture)).fingerprint !=
            model->training.data_fingerprint) {
        throw InputError("{} needs a model to start from, and the scans, pore label and crop that "
                         "it was trained on.",
                         Key{"judge_only"});
    }
#endif
}

} // namespace

Parameters parameters(TrainParameters& training) {
    return joined(
        {{Parameter(&training.preset, "preset", "Preset",
                    "The sizes of new networks. The paper preset needs a GPU and days.")
              .among(preset_names)
              .otherwise("compact, or the model's")},
         parameters(training.options),
         {Parameter(&training.finish, "finish", "Finish now",
                    "Resume only to save the best model so far."),
          Parameter(&training.restart, "restart", "Start again",
                    "Throw away the checkpoint of an unfinished run."),
          Parameter(&training.judge_only, "judge_only", "Only judge",
                    "Train no further, and give the model to start from its verdict and its "
                    "training rock's curves. A model from the cluster build lacks both."),
          device_parameter(training.device)}});
}

void fields(Fields& field, TrainedModel& trained) {
    result_fields(field, trained);
    const auto stage = [&](const std::string& key, StageRecord& record) {
        field.group(key, [&](Fields& of) {
            of("steps", record.steps);
            of("seconds", record.seconds);
            of("first_held_out_loss", record.first_held_out_loss);
            of("held_out_loss", record.held_out_loss);
        });
    };
    stage("tokenizer", trained.model.training.tokenizer);
    stage("transformer", trained.model.training.transformer);
    for (std::size_t level = 1; StageRecord& layout : trained.model.training.layouts) {
        stage(text("layout_{}", level++), layout);
    }
    field.derived("rock_types", rock_types(trained.model));
    field.if_any("verdict", trained.model.verdict);
}

TrainedModel train(const std::vector<NamedRock>& scans, const TrainParameters& training,
                   const Path& file, const Job& job) {
    require_in_range(training);
    const TrainingOptions options = options_of(training);
    // Whatever can refuse the scans runs before anything is thrown away, and before the long part.
    TrainingOptions trial = options;
    trial.checkpoint = training.restart ? Path() : options.checkpoint;
    require_trainable(scans, trial);
    if (training.judge_only) {
        require_own_scans(options, scans);
    }
    std::optional<RockSummary> summary;
#ifndef ARENITE_CLUSTER
    summary = summarise(
        std::ranges::max(scans, {}, [](const NamedRock& scan) { return count(scan.rock.shape()); })
            .rock,
        Axis::z, {}, job.part(0, 0.01));
#endif
    if (training.restart) {
        std::filesystem::remove(options.checkpoint);
    }
    TrainedModel result;
    result.model = training.judge_only ? *options.start_from
                                       : arenite::train(scans, options, job.part(0.01, 0.97));
#ifndef ARENITE_CLUSTER
    result.model.verdict = judge_held_out(result.model, scans, options.device, job.part(0.97, 1));
#endif
    result.warnings = verdict_warnings(result.model);
    result.model.training_rock = std::move(summary);
    result.provenance.model = fingerprint(result.model);
    result.provenance.seed = result.model.training.seed;
    result.provenance.device = options.device.name();
    result.warnings.add(unusable_gpus(training.device));
    if (!file.empty()) {
        save_model(file, result.model);
    }
    std::filesystem::remove(options.checkpoint);
    return result;
}

} // namespace arenite::operations
