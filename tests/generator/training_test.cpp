#include "generator/generate.h"
#include "support/rocks.h"
#include "support/small_model.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

/// Runs until the share `done` of the job, then cancels it.
void train_until(double done, const TrainingOptions& options) {
    std::stop_source stop;
    const Job job(
        [&](double reached, const std::string&) {
            if (reached >= done) {
                stop.request_stop();
            }
        },
        stop.get_token());
    QVERIFY_THROWS_EXCEPTION(Cancelled, train(small_scans(), options, job));
}

class TrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_small_run_learns_held_out_rock() {
        const Model model = train(small_scans(), small_training(400));
        // Knowing only the porosity costs its entropy, and knowing nothing of a token ln(codes).
        const double phi = model.cells.mean;
        const double entropy = -phi * std::log(phi) - (1 - phi) * std::log(1 - phi);
        QCOMPARE_LT(model.training.tokenizer.held_out_loss, 0.5 * entropy);
        QCOMPARE_LT(model.training.transformer.held_out_loss, 0.8 * std::log(64));
        const PorosityGrid grid({1, 1, 2}, phi);
        QCOMPARE_LT(mean_misfit(grid, generate(model, grid).report.as_drawn), 0.08);
    }

    void a_resumed_run_ends_as_an_unbroken_one() {
        const std::string unbroken = fingerprint(train(small_scans(), small_training(30)));
        for (const double done : {0.1, 0.6, 0.98}) {
            const Scratch scratch;
            TrainingOptions options = small_training(30);
            options.checkpoint = scratch / "run";
            train_until(done, options);
            VERIFY_REFUSED("unfinished run", train(small_scans(), options));
            options.resume = true;
            VERIFY_REFUSED("other rock",
                           train({{"b", Rock(noise({64, 64, 128}, 0.5, 1), 2e-6)}}, options));
            QCOMPARE(fingerprint(train(small_scans(), options)), unbroken);
        }
    }

    void a_run_from_a_model_learns_sooner_and_keeps_its_credits() {
        TrainingOptions options = small_training(150);
        options.credits = "First rock";
        const auto first = std::make_shared<const Model>(train(small_scans(), options));
        const std::vector<NamedRock> other{
            {"other", Rock(sphere_pack({64, 64, 192}, 9, 0.2, 7), 5e-6)}};
        options = small_training(20);
        const Model from_nothing = train(other, options);
        options.start_from = first;
        options.credits = "Second rock";
        const Model second = train(other, options);
        QCOMPARE_LT(second.training.tokenizer.held_out_loss,
                    0.6 * from_nothing.training.tokenizer.held_out_loss);
        QCOMPARE(second.credits, "Second rock\nFirst rock");
        QCOMPARE(second.voxel_m, 5e-6);
        options.credits.clear();
        options.steps = 1;
        QCOMPARE(train(other, options).credits, "Trained on other, from a model of:\nFirst rock");
    }

    void a_stage_ends_on_its_best_weights() {
        // The held-out slab is noise, so the surer the tokenizer grows, the worse it does there.
        const PoreMask speckle = noise({64, 64, 128}, 0.5, 1);
        const Rock rock(
            mask_where(speckle.shape(), [&](Point at) { return at.x >= 64 && speckle[at] == 1; }),
            1e-6);
        TrainingOptions options = small_training(120);
        std::vector<double> losses;
        options.on_loss = [&](const LossReport& loss) {
            if (loss.stage == "tokenizer") {
                losses.push_back(loss.held_out_loss);
            }
        };
        const auto model = std::make_shared<const Model>(train({{"a", rock}}, options));
        QCOMPARE_LT(std::ranges::min(losses), losses.back());
        options = small_training(1);
        options.start_from = model;
        QCOMPARE(train({{"a", rock}}, options).training.tokenizer.first_held_out_loss,
                 std::ranges::min(losses));
    }

    void the_time_budget_is_shared_by_the_stages() {
        TrainingOptions options = small_training(1);
        options.steps.reset();
        options.minutes = 0.02;
        const TrainingRecord record = train(small_scans(), options).training;
        QCOMPARE_GE(record.tokenizer.seconds, 0.3);
        QCOMPARE(std::ssize(record.layouts), 1);
        QCOMPARE_GE(record.layouts.front().seconds, 0.45);
        QCOMPARE_GE(record.transformer.seconds, 0.45);
    }

    void held_out_rock_is_never_learned_and_z_stays_vertical() {
        const auto beds = [](Point at) { return at.y < 86 && at.z % 2 == 0; };
        const TrainingSet set =
            make_training_set({{"beds", Rock(mask_where({64, 150, 70}, beds), 1e-6)}});
        Random random(1);
        for (int trial = 0; trial < 40; ++trial) {
            QCOMPARE(porosity(set.held_out.crop(64, random)), 0.0);
            const PoreMask crop = set.learned.crop(64, random);
            QCOMPARE(crop, mask_where(crop.shape(), [&](Point at) { return at.z % 2 != crop[0]; }));
        }
    }

    void unfit_scans_are_refused_by_name() {
        const auto with = [](PoreMask pores, double voxel_m) {
            train({small_scans()[0], {"second", Rock(std::move(pores), voxel_m)}},
                  small_training(1));
        };
        VERIFY_REFUSED("second is too small", with(noise({64, 64, 64}, 0.5, 1), 2e-6));
        VERIFY_REFUSED("second: it is all solid", with(PoreMask({64, 64, 128}), 2e-6));
        VERIFY_REFUSED("second has 3 µm", with(noise({64, 64, 128}, 0.5, 1), 3e-6));
    }

    void a_model_file_returns_whole_or_is_refused() {
        const Scratch scratch;
        const Path path = scratch / "model";
        TrainingOptions options = small_training(2);
        options.credits = "Zoë \"et al.\"\n<b>";
        const Model model = train(small_scans(), options);
        save_model(path, model);
        const Model loaded = load_model(path);
        QCOMPARE(fingerprint(loaded), fingerprint(model));
        QCOMPARE(loaded.credits, options.credits);
        QCOMPARE(loaded.cells.highest, model.cells.highest);

        const std::string whole = content_of(path);
        Random random(1);
        for (int trial = 0; trial < 40; ++trial) {
            write_file(path, whole.substr(0, random.below(std::ssize(whole))));
            VERIFY_REFUSED("not a readable model", load_model(path));
        }
        TensorFile newer = to_tensor_file(model);
        newer.metadata["format_version"] = "3";
        write_safetensors(path, newer);
        VERIFY_REFUSED("newer Arenite", load_model(path));
        Model maimed = model;
        maimed.weights.erase(maimed.weights.begin());
        VERIFY_REFUSED("damaged", generate(maimed, PorosityGrid({1, 1, 1}, 0.2)));
    }
};

} // namespace

QTEST_APPLESS_MAIN(TrainingTest)
#include "training_test.moc"
