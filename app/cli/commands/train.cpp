#include "operations/train.h"
#include "app/cli/volume_input.h"

namespace arenite::cli {

namespace {

class Train final : public Command {
public:
    Parameters options() override {
        return joined(
            {{Parameter(&inputs_, "volume", "Scans",
                        "The scans to learn, which have one voxel size.")
                  .spelt("VOLUME")
                  .needed()
                  .read(),
              model_output_parameter(output_, "The model to write, as .safetensors.").needed(),
              Parameter(
                  &start_from_, "from", "Start from",
                  "A model to start from, or starter. The new one keeps its preset and credits.")
                  .read()},
             parameters(training_),
             volume_.options()});
    }

    void run(Console& console) override {
        TrainingOptions& options = training_.options;
        options.checkpoint = checkpoint_path(output_);
        options.on_loss = [&](const LossReport& loss) {
            console.note(text("{} step {}: loss {:.4g}, held out {:.4g}", loss.stage, loss.step,
                              loss.training_loss, loss.held_out_loss));
        };
        if (!start_from_.empty()) {
            options.start_from =
                std::make_shared<const Model>(operations::import_model(start_from_).model);
        }
        std::vector<NamedRock> scans(inputs_.size());
        std::ranges::transform(inputs_, scans.begin(), [&](const Path& input) {
            return volume_.read(input, console).take_rock();
        });
        const operations::TrainedModel made =
            operations::train(scans, training_, output_, console.job());
        console.print(text("Wrote {}\n{}", output_.string(), made.model.verdict.describe()), made,
                      output_);
    }

private:
    std::vector<Path> inputs_;
    Path output_;
    Path start_from_;
    VolumeInput volume_;
    operations::TrainParameters training_;
};

} // namespace

CommandEntry train_command() {
    return {"train", "Learn a rock from scans", std::make_unique<Train>()};
}

} // namespace arenite::cli
