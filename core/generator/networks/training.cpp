#include "generator/networks/entry_points.h"

#include "base/installation.h"
#include "generator/networks/compact/level.h"
#include "generator/networks/networks.h"

#include <chrono>
#include <cmath>
#include <set>

namespace arenite {

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds checkpoint_interval{30};
constexpr std::string_view best_prefix = "best.";
/// After a request to finish early, a stage gets this long to let its learning rate fall.
constexpr double finishing_seconds = 5;
constexpr int reports_per_stage = 20;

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

RunState new_run(const std::vector<NamedRock>& scans, const TrainingOptions& options) {
    RunState run;
    run.model.architecture = architecture_of(options);
    if (options.start_from) {
        run.model.weights = options.start_from->weights;
        run.model.training.started_from = fingerprint(*options.start_from);
        // The weights still hold what was learned from that model's rock.
        run.model.credits = options.start_from->credits;
    }
    run.model.training.seed = options.seed;
    for (const NamedRock& scan : scans) {
        run.model.training.sources.push_back(scan.name);
    }
    return run;
}

RunState resumed_run(const Path& checkpoint) {
    TensorFile file = read_safetensors(checkpoint);
    RunState run;
    std::istringstream progress(file.metadata["progress"]);
    if (!(progress >> run.progress) || run.progress < 0) {
        throw InputError("{} is not a training checkpoint.", checkpoint);
    }
    run.moments = file.tensors;
    for (const auto& [key, tensor] : file.tensors) {
        if (key.starts_with(best_prefix)) {
            run.best[key.substr(best_prefix.size())] = tensor;
        }
    }
    run.model = from_tensor_file(std::move(file), checkpoint);
    return run;
}

TrainingPreview take_preview(Networks& networks, const TrainingSet& set, bool generated) {
    const Shape cells{1, 4, 4};
    PoreMask real(cells * cell_voxels);
    Random random(0, {held_out_crops});
    for_each_point(cells, [&](Point at) {
        real.paste(set.held_out.crop(cell_voxels, random), at * cell_voxels);
    });
    TokenGrid tokens = networks.tokenise(real, {}).front();
    const std::set used(tokens.values().begin(), tokens.values().end());

    const PorosityGrid grid({1, 2, 2}, set.cells.mean);
    tokens = generated ? networks.draw({}, grid,
                                       {.temperature = 0.85, .mean_porosity = set.cells.mean}, {})
                       : tokens.crop({{}, grid.shape() * networks.tokens_per_cell()});
    const Tensor logits = networks.decode_layers(tokens, {}, 0, 1, {});
    return {static_cast<double>(used.size()) / static_cast<double>(networks.codes()),
            to_array<std::uint8_t>(logits.narrow(1, cell_voxels / 2, 1) > 0)};
}

class StageRunner {
public:
    StageRunner(const TrainingStage& stage, std::size_t index, RunState& run, Networks& networks,
                const TrainingSet& set, const TrainingOptions& options)
        : stage_(stage), index_(static_cast<double>(index)), run_(run), networks_(networks),
          set_(set), options_(options), record_(stage.record(run.model.training)),
          objective_(stage.objective(set, run.model.training)),
          optimiser_(objective_->make_optimiser()),
          steps_(options.steps || options.minutes ? options.steps : stage.steps),
          done_(run.progress - index_) {}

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
                advance(job);
            }
        } catch (const Cancelled&) {
            save_checkpoint();
            throw;
        }
        networks_.set_weights(run_.best);
        save_checkpoint();
    }

private:
    void advance(const Job& job) {
        const Index step = record_.steps + 1;
        recent_losses_.push_back(objective_->back_propagate(step, done_, job));
        record_.steps = step;
        if (!std::isfinite(recent_losses_.back())) {
            throw std::runtime_error(text("Training of the {} diverged.", stage_.name));
        }
        optimiser_.update(objective_->learning_rate(step, done_), step);

        double seconds = seconds_since(last_step_);
        last_step_ = Clock::now();
        record_.seconds += seconds;
        // A GPU's first step loads its libraries, which would use up the start of the schedule.
        if (options_.device.gpu && !std::exchange(warm_, true)) {
            seconds = 0;
        }
        const double before = done_;
        const double budget =
            60 * options_.minutes.value_or(default_training_minutes) * (stage_.to - stage_.from);
        done_ = steps_ ? static_cast<double>(step) / static_cast<double>(*steps_)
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
        if (Clock::now() > next_checkpoint_) {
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
        if (options_.on_preview) {
            options_.on_preview(take_preview(networks_, set_, stage_.to == 1));
        }
    }

    void save_checkpoint() {
        const Clock::time_point start = Clock::now();
        run_.progress = index_ + done_;
        run_.model.weights = networks_.weights();
        if (!options_.checkpoint.empty()) {
            TensorFile file = to_tensor_file(run_.model);
            file.metadata["progress"] = text("{:.17g}", run_.progress);
            optimiser_.save(file.tensors);
            for (const auto& [key, tensor] : run_.best) {
                file.tensors[text("{}{}", best_prefix, key)] = tensor;
            }
            write_safetensors(options_.checkpoint, file);
        }
        // The paper preset's checkpoint is gigabytes, and must not take over the run.
        next_checkpoint_ = Clock::now() + std::max<Clock::duration>(checkpoint_interval,
                                                                    20 * (Clock::now() - start));
    }

    const TrainingStage& stage_;
    double index_;
    RunState& run_;
    Networks& networks_;
    const TrainingSet& set_;
    const TrainingOptions& options_;
    StageRecord& record_;
    std::unique_ptr<Objective> objective_;
    Optimiser optimiser_;
    /// None if the clock ends the stage.
    std::optional<Index> steps_;
    double done_;
    double finishing_rate_ = 0;
    bool warm_ = false;
    std::vector<double> recent_losses_;
    Clock::time_point last_step_ = Clock::now();
    Clock::time_point next_checkpoint_ = Clock::now() + checkpoint_interval;
};

void run_stages(RunState& run, const TrainingSet& set, const TrainingOptions& options,
                const Job& job) {
    const auto networks = make_networks(run.model, options.device);
    const std::vector<TrainingStage> stages = networks->stages();
    for (std::size_t index = 0; index < stages.size(); ++index) {
        const TrainingStage& stage = stages.at(index);
        if (run.progress < static_cast<double>(index + 1)) {
            StageRunner(stage, index, run, *networks, set, options)
                .run(job.part(0, 0.97).part(stage.from, stage.to,
                                            text("Training the {}", stage.name)));
        }
    }
    // A run that resumes after all stages still holds all the tensors of its checkpoint.
    run.model.weights = networks->weights();
    // A larger cube gives a surer fit, but takes half a minute.
    const TrainingRecord& record = run.model.training;
    const bool long_run =
        !options.steps && record.tokenizer.seconds + record.transformer.seconds > 200;
    networks->calibrate(run.model, set, long_run || options.device.gpu ? 4 : 2,
                        job.part(0.97, 1, "Calibrating"));
}

} // namespace

Model run_training(const std::vector<NamedRock>& scans, const TrainingOptions& options,
                   const Job& job) {
    RunState run = options.resume ? resumed_run(options.checkpoint) : new_run(scans, options);
    TrainingSet set = make_training_set(scans, training_side(run.model.architecture));
    set.learned.varies_properties = knows_cell_properties(run.model.architecture);
    if (auto* sizes = std::get_if<CompactSizes>(&run.model.architecture);
        sizes != nullptr && sizes->levels == 0) {
        sizes->levels = levels_for(set.correlation_length, set.learned.max_side());
    }

    if (options.resume && run.model.training.data_fingerprint != set.fingerprint) {
        throw InputError(
            "{} comes from other rock. Give the same scans, pore label and crop as before.",
            options.checkpoint);
    }
    run.model.training.data_fingerprint = set.fingerprint;
    run.model.cells = set.cells;
    run.model.micro = set.micro;
    run.model.voxel_m = set.voxel_m;
    run.model.training.version = version();
    std::string& credits = run.model.credits;
    // The credits of the model that it started from must not pass for those of the new rock.
    const std::string own =
        options.credits.empty() && options.start_from && !credits.empty() &&
                options.start_from->training.data_fingerprint != set.fingerprint
            ? text("Trained on {}, from a model of:", listed(run.model.training.sources))
            : options.credits;
    if (credits.find(own) == std::string::npos) {
        credits = own + (credits.empty() ? "" : "\n") + credits;
    }

    run_networks([&] { run_stages(run, set, options, job); });
    return std::move(run.model);
}

} // namespace arenite
