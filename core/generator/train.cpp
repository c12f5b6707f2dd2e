#include "generator/train.h"

#include "base/installation.h"
#include "generator/calibration.h"
#include "generator/objectives.h"
#include "generator/optimiser.h"

#include <chrono>
#include <cmath>
#include <iomanip>

namespace arenite {

namespace {

using Clock = std::chrono::steady_clock;

constexpr double checkpoint_seconds = 30;
constexpr std::string_view best_prefix = "best.";
/// After a request to finish early, a stage gets this long to let its learning rate fall.
constexpr double finishing_seconds = 5;
constexpr int reports_per_stage = 20;

struct Stage {
    const char* name;
    /// Where the stage lies in the run, as shares of its time.
    double from;
    double to;
    double learning_rate;
    StageRecord TrainingRecord::* record;
    std::unique_ptr<Objective> (*objective)(Networks&, const TrainingSet&, const TrainingRecord&);
};

constexpr std::array stages{
    Stage{"tokenizer", 0, 0.25, 4e-3, &TrainingRecord::tokenizer, tokenizer_objective},
    Stage{"transformer", 0.25, 1, 2e-3, &TrainingRecord::transformer, transformer_objective}};

/// All that a run needs to go on.
struct RunState {
    Model model;
    /// The number of whole stages done, plus the share done of the next.
    double progress = 0;
    StoredTensors moments;
    /// The weights at the current stage's lowest held-out loss.
    StoredTensors best;
};

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// A short warm-up, a plateau, then a straight line down over the last 60%.
double rate_factor(Index step, double done) {
    return std::min(static_cast<double>(step) / 20, 1.0) * std::clamp((1 - done) / 0.6, 0.01, 1.0);
}

RunState new_run(const std::vector<NamedRock>& scans, const TrainingSet& set,
                 const TrainingOptions& options) {
    RunState run;
    run.model.architecture = options.architecture;
    if (options.start_from) {
        run.model.architecture = options.start_from->architecture;
        run.model.weights = options.start_from->weights;
        run.model.training.started_from = fingerprint(*options.start_from);
        // The weights still hold what was learned from that model's rock.
        run.model.credits = options.start_from->credits;
    }
    run.model.cells = set.cells;
    run.model.training.data_fingerprint = set.fingerprint;
    run.model.training.seed = options.seed;
    for (const NamedRock& scan : scans) {
        run.model.training.sources.push_back(scan.name);
    }
    return run;
}

RunState resumed_run(const TrainingSet& set, const Path& checkpoint) {
    TensorFile file = read_safetensors(checkpoint);
    RunState run;
    std::istringstream progress(file.metadata["progress"]);
    if (!(progress >> run.progress) || run.progress < 0) {
        throw InputError("", checkpoint, " is not a training checkpoint.");
    }
    run.moments = file.tensors;
    for (const auto& [key, tensor] : file.tensors) {
        if (key.starts_with(best_prefix)) {
            run.best[key.substr(best_prefix.size())] = tensor;
        }
    }
    run.model = from_tensor_file(std::move(file), checkpoint);
    if (run.model.training.data_fingerprint != set.fingerprint) {
        throw InputError("", checkpoint, " comes from other rock. Give the same scans, pore ",
                         "label and crop as before.");
    }
    return run;
}

class StageRunner {
public:
    StageRunner(std::size_t index, RunState& run, Networks& networks, const TrainingSet& set,
                const TrainingOptions& options)
        : stage_(stages.at(index)), index_(static_cast<double>(index)), run_(run),
          networks_(networks), options_(options), record_(run.model.training.*stage_.record),
          objective_(stage_.objective(networks, set, run.model.training)),
          optimiser_(objective_->network()), done_(run.progress - index_) {}

    void run(const Job& job) {
        if (record_.steps > 0) {
            optimiser_.load(run_.moments);
        } else {
            record_.first_held_out_loss = record_.held_out_loss = objective_->held_out_loss();
            run_.best.clear();
        }
        try {
            while (done_ < 1) {
                job.report(done_);
                advance();
            }
        } catch (const Cancelled&) {
            save_checkpoint();
            throw;
        }
        networks_.set_weights(run_.best);
        save_checkpoint();
    }

private:
    void advance() {
        const Index step = ++record_.steps;
        const Tensor loss = objective_->training_loss(step, done_);
        loss.backward();
        recent_losses_.push_back(loss.item<double>());
        if (!std::isfinite(recent_losses_.back())) {
            throw std::runtime_error(text("Training of the ", stage_.name, " diverged."));
        }
        // Trained weights need only a nudge, and a full rate would undo what they hold.
        const double gentleness = run_.model.training.started_from.empty() ? 1 : 0.3;
        optimiser_.update(gentleness * stage_.learning_rate * rate_factor(step, done_), step);

        const double seconds = seconds_since(last_step_);
        last_step_ = Clock::now();
        record_.seconds += seconds;
        const double before = done_;
        const double budget = 60 * options_.minutes * (stage_.to - stage_.from);
        done_ = options_.steps ? static_cast<double>(step) / static_cast<double>(*options_.steps)
                               : done_ + seconds / budget;
        if (options_.finish_early.stop_requested()) {
            finishing_rate_ = std::max(finishing_rate_, (1 - before) / finishing_seconds);
            done_ = std::max(done_, before + seconds * finishing_rate_);
        }
        done_ = std::min(done_, 1.0);
        // The held-out loss costs a few steps, which a very short run cannot spare so often.
        const bool due = std::floor(done_ * reports_per_stage) > before * reports_per_stage &&
                         recent_losses_.size() >= 20;
        if (due || done_ == 1) {
            report_loss();
        }
        if (seconds_since(last_checkpoint_) > checkpoint_seconds) {
            save_checkpoint();
        }
    }

    void report_loss() {
        const double held_out = objective_->held_out_loss();
        if (run_.best.empty() || held_out < record_.held_out_loss) {
            record_.held_out_loss = held_out;
            run_.best = networks_.weights();
        }
        const double mean = at::tensor(recent_losses_).mean().item<double>();
        recent_losses_.clear();
        if (options_.on_loss) {
            options_.on_loss({stage_.name, record_.steps, mean, held_out});
        }
    }

    void save_checkpoint() {
        last_checkpoint_ = Clock::now();
        run_.progress = index_ + done_;
        run_.model.weights = networks_.weights();
        if (!options_.checkpoint.empty()) {
            TensorFile file = to_tensor_file(run_.model);
            file.metadata["progress"] = text(std::setprecision(17), run_.progress);
            optimiser_.save(file.tensors);
            for (const auto& [key, tensor] : run_.best) {
                file.tensors[text(best_prefix, key)] = tensor;
            }
            write_safetensors(options_.checkpoint, file);
        }
    }

    const Stage& stage_;
    double index_;
    RunState& run_;
    Networks& networks_;
    const TrainingOptions& options_;
    StageRecord& record_;
    std::unique_ptr<Objective> objective_;
    Optimiser optimiser_;
    double done_;
    double finishing_rate_ = 0;
    std::vector<double> recent_losses_;
    Clock::time_point last_step_ = Clock::now();
    Clock::time_point last_checkpoint_ = Clock::now();
};

} // namespace

void require_trainable(const std::vector<NamedRock>& scans, const TrainingOptions& options) {
    if (!std::isfinite(options.minutes) || options.minutes <= 0 || options.steps.value_or(1) < 1) {
        throw InputError("The training time or number of steps must be above zero.");
    }
    require_fit_scans(scans);
    if (!options.checkpoint.empty()) {
        require_writable(options.checkpoint);
    }
    const bool unfinished = std::filesystem::exists(options.checkpoint);
    if (unfinished && !options.resume) {
        throw InputError("An unfinished run left ", options.checkpoint,
                         ". Resume it, or delete that file to start again.");
    }
    if (!unfinished && options.resume) {
        throw InputError("There is no run to resume: ", options.checkpoint, " does not exist.");
    }
}

Model train(const std::vector<NamedRock>& scans, const TrainingOptions& options, const Job& job) {
    require_trainable(scans, options);
    const TrainingSet set = make_training_set(scans);
    RunState run =
        options.resume ? resumed_run(set, options.checkpoint) : new_run(scans, set, options);
    run.model.voxel_m = set.voxel_m;
    run.model.training.version = version();
    std::string& credits = run.model.credits;
    if (credits.find(options.credits) == std::string::npos) {
        credits = options.credits + (credits.empty() ? "" : "\n") + credits;
    }

    Networks networks(run.model, options.device);
    for (std::size_t index = 0; index < stages.size(); ++index) {
        const Stage& stage = stages.at(index);
        if (run.progress < static_cast<double>(index + 1)) {
            StageRunner(index, run, networks, set, options)
                .run(job.part(0, 0.97).part(stage.from, stage.to,
                                            text("Training the ", stage.name)));
        }
    }
    // A larger cube gives a surer fit, but takes half a minute.
    const TrainingRecord& record = run.model.training;
    const bool long_run =
        !options.steps && record.tokenizer.seconds + record.transformer.seconds > 200;
    calibrate(run.model, networks, set, long_run ? 4 : 2, job.part(0.97, 1, "Calibrating"));
    run.model.weights = networks.weights();
    return std::move(run.model);
}

} // namespace arenite
