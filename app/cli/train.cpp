#include "generator/train.h"
#include "base/installation.h"
#include "volume_options.h"

#ifndef ARENITE_CLUSTER
#include "study/summary.h"
#endif

#include <iomanip>

namespace arenite::cli {

namespace {

Json to_json(const StageRecord& stage) {
    return {{"steps", stage.steps},
            {"seconds", stage.seconds},
            {"first_held_out_loss", stage.first_held_out_loss},
            {"held_out_loss", stage.held_out_loss}};
}

class Train final : public Command {
public:
    void declare(Options& options) override {
        options.add("VOLUME", inputs_, "Segmented scans of one voxel size", Need::required);
        options.add("--out", output_, "The model to write (.safetensors)", Need::required);
        volume_.declare(options);
        options.add_choice("--preset", preset_, "The networks' sizes; compact by default",
                           {preset_names.begin(), preset_names.end()});
        options.add("--minutes", training_.minutes,
                    "The time to train for; 20 for the compact preset");
        options.add("--steps", training_.steps, "Steps for each stage, in place of a time");
        options.add_flag("--resume", training_.resume, "Go on from the checkpoint beside --out");
        options.add_flag("--finish", finish_, "Resume only to save the best model so far");
        options.add("--from", start_from_, "Start from this model, or from `starter`");
        options.add("--seed", training_.seed, "Fixes the first weights and the crops");
        options.add("--device", device_, "auto, cpu, cuda or cuda:N");
        options.add("--credits", training_.credits, "The scans' source and licence, for the model");
    }

    void run(Console& console) override {
        training_.device = choose_device(device_);
        training_.architecture = preset_.empty() ? Architecture() : preset_named(preset_);
        training_.checkpoint = checkpoint_path(output_);
        training_.on_loss = [&](const LossReport& loss) {
            console.note(text(loss.stage, " step ", loss.step, ": loss ", std::setprecision(4),
                              loss.training_loss, ", held out ", loss.held_out_loss));
        };
        if (!start_from_.empty()) {
            require_distinct(start_from_, output_);
            training_.start_from =
                std::make_shared<const Model>(load_model(model_path(start_from_)));
            if (!preset_.empty() &&
                training_.start_from->architecture.index() != training_.architecture.index()) {
                throw InputError("The model of --from is not of the ", preset_, " preset.");
            }
        }
        if (finish_) {
            std::stop_source now;
            now.request_stop();
            training_.finish_early = now.get_token();
            training_.resume = true;
        }
        require_writable(output_);
        std::vector<NamedRock> scans;
        for (const std::string& input : inputs_) {
            require_distinct(input, output_);
            scans.push_back({volume_.describe(input), volume_.read_rock(input, console)});
        }
#ifndef ARENITE_CLUSTER
        const Model model = train_with_summary(scans, training_, console.job());
#else
        const Model model = train(scans, training_, console.job());
#endif
        save_model(output_, model);
        std::filesystem::remove(training_.checkpoint);
        console.result({{"out", output_},
                        {"model", fingerprint(model)},
                        {"device", training_.device.name()},
                        {"tokenizer", to_json(model.training.tokenizer)},
                        {"transformer", to_json(model.training.transformer)}},
                       "Wrote " + output_);
    }

private:
    std::vector<std::string> inputs_;
    std::string output_;
    VolumeOptions volume_;
    std::string preset_;
    std::string start_from_;
    bool finish_ = false;
    std::string device_ = "auto";
    TrainingOptions training_;
};

} // namespace

CommandEntry train_command() {
    return {"train", "Learn a rock from scans", std::make_unique<Train>()};
}

} // namespace arenite::cli
