#include "generator/generate.h"
#include "generator/networks/paper/networks.h"
#include "generator/train.h"
#include "support/rocks.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

double millions_in(const torch::nn::Module& network) {
    double total = 0;
    for (const Tensor& parameter : network.parameters()) {
        total += static_cast<double>(parameter.numel()) / 1e6;
    }
    return total;
}

/// Level sheets of pore, which are simple enough to learn in a few dozen steps.
std::vector<NamedRock> scans() {
    const auto is_pore = [](Point at) { return at.z % 64 >= 16 && at.z % 64 < 48; };
    return {{"sheets", Rock(mask_where({128, 128, 256}, is_pore), 2e-6)}};
}

class PaperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void at_full_size_it_has_the_papers_parameters_and_takes_a_step() {
        PaperSizes sizes;
        sizes.tokenizer.batch = sizes.transformer.batch = 1;
        PaperNetworks networks(sizes);
        networks.move_to({});
        VERIFY_CLOSE(millions_in(*networks.tokenizer()), 177, 0.01);
        VERIFY_CLOSE(millions_in(*networks.transformer()), 185, 0.01);

        const TrainingSet set = make_training_set(scans(), 128);
        const TrainingRecord run;
        for (const auto& [stage, weight] :
             {std::pair(&Networks::tokenizer_objective, networks.tokenizer()->parameters().back()),
              {&Networks::transformer_objective, networks.transformer()->parameters().back()}}) {
            const auto objective = (networks.*stage)(set, run);
            Optimiser optimiser = objective->make_optimiser();
            const Tensor before = weight.detach().clone();
            const double loss = objective->back_propagate(1, 0, {});
            optimiser.update(objective->learning_rate(1, 0), 1);
            QVERIFY(std::isfinite(loss) && loss > 0);
            // Adam's first step moves a weight by the learning rate.
            VERIFY_CLOSE((weight - before).abs().max().item<double>(),
                         objective->learning_rate(1, 0), 0.01);
        }
    }

    void a_narrow_copy_learns_and_generates() {
        const PaperSizes narrow{.codes = 4,
                                .code_dimensions = 8,
                                .groups = 1,
                                .encoder_channels = {8, 8, 8, 16, 16},
                                .decoder_channels = {16, 16, 16, 8, 8, 8},
                                .encoder_blocks = 1,
                                .decoder_blocks = 1,
                                .embedding_channels = 16,
                                .condition_channels = 4,
                                .width = 24,
                                .layers = 1,
                                .heads = 2,
                                .tokenizer = {20, 3, 1, 3e-4},
                                .transformer = {15, 1, 1, 2e-2}};
        const Scratch scratch;
        save_model(scratch / "model", train(scans(), {.architecture = narrow}));
        const Model model = load_model(scratch / "model");
        QCOMPARE(preset_name(model.architecture), "paper");
        // Knowing only the porosity costs its variance.
        QCOMPARE_LT(model.training.tokenizer.held_out_loss,
                    0.8 * model.cells.mean * (1 - model.cells.mean));
        QCOMPARE_LT(model.training.transformer.held_out_loss, 0.8 * std::log(4));

        PorosityGrid grid({2, 1, 3}, 0.25);
        grid[4] = 0.35;
        const Rock rock = generate(model, grid, {.seed = 1}).rock;
        VERIFY_NEAR(mean_misfit(grid, cell_porosity(rock.pores())), 0, 2e-6);
        QCOMPARE(generate(model, grid, {.seed = 1}).rock.pores(), rock.pores());
        grid[4] = 0.3;
        const Rock again = regenerate(model, rock, grid, {{1, 0, 1}, {2, 1, 2}}, {.seed = 2}).rock;
        VERIFY_NEAR(mean_misfit(grid, cell_porosity(again.pores())), 0, 2e-6);
    }

    void a_cell_sees_only_the_cells_before_it() {
        const torch::NoGradGuard no_grad;
        PaperTransformer transformer(PaperSizes{.codes = 8,
                                                .embedding_channels = 8,
                                                .condition_channels = 2,
                                                .width = 8,
                                                .layers = 2,
                                                .heads = 2});
        transformer->eval();
        const Tensor tokens = torch::randint(8, {1, 7, 64}, torch::kLong);
        const Tensor porosity = torch::full({1, 8}, 0.2);
        Tensor changed = tokens.clone();
        changed.select(1, 3).add_(1).remainder_(8);
        const Tensor difference =
            (transformer(changed, porosity) - transformer(tokens, porosity)).abs().amax({0, 2, 3});
        QCOMPARE(difference.slice(0, 0, 4).max().item<double>(), 0.0);
        QCOMPARE_GT(difference.slice(0, 4).min().item<double>(), 0);
    }
};

} // namespace

QTEST_APPLESS_MAIN(PaperTest)
#include "paper_test.moc"
