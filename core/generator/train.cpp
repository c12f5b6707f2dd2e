#include "generator/train.h"

#include "base/limits.h"
#include "generator/backend.h"

namespace arenite {

const Architecture& architecture_of(const TrainingOptions& options) {
    return options.start_from ? options.start_from->architecture : options.architecture;
}

Parameters parameters(TrainingOptions& options) {
    return {
        Parameter(&options.minutes, "minutes", "Time",
                  "The wall time for all stages, which must be above zero. Longer training gives "
                  "better rock. Calibration and validation add about a minute.")
            .in("min")
            .from(1e-4, 1e6, 5)
            .otherwise("20, or the paper's epochs"),
        Parameter(
            &options.steps, "steps", "Steps",
            "The steps of each stage, in place of a time. A run on the CPU then repeats exactly.")
            .from(1, 1e9, 100)
            .otherwise("As time allows"),
        seed_parameter(options.seed, "first weights and crops"),
        Parameter(&options.credits, "credits", "Credits",
                  "The scans' source and licence, which the model keeps."),
        Parameter(&options.resume, "resume", "Resume the unfinished run",
                  "Go on from the checkpoint of a run on the same scans.")};
}

void require_trainable(const std::vector<NamedRock>& scans, const TrainingOptions& options) {
    require_in_range(options);
    const Architecture& architecture = architecture_of(options);
    require_fit_scans(scans, training_side(architecture));
    if (!std::holds_alternative<CompactSizes>(architecture) &&
        !std::ranges::all_of(scans, &Rock::has_two_phases, &NamedRock::rock)) {
        throw InputError("Only the compact preset learns a microporous phase.");
    }
    require_memory(
        std::visit([](const auto& sizes) { return sizes.training_bytes(); }, architecture),
        text("training the {} preset", preset_name(architecture)));
    if (!options.checkpoint.empty()) {
        require_writable(options.checkpoint);
    }
    const bool unfinished = std::filesystem::exists(options.checkpoint);
    if (unfinished && !options.resume) {
        throw InputError("An unfinished run left {}. Go on with {}, or throw it away with {}.",
                         options.checkpoint, Key{"resume"}, Key{"restart"});
    }
    if (!unfinished && options.resume) {
        throw InputError("There is no run to resume: {} does not exist.", options.checkpoint);
    }
}

Model train(const std::vector<NamedRock>& scans, const TrainingOptions& options, const Job& job) {
    require_trainable(scans, options);
    return backend().run_training(scans, options, job);
}

} // namespace arenite
