#include "base/random.h"
#include "generator/backend.h"
#include "generator/generate.h"
#include "generator/networks/compact/networks.h"
#include "generator/networks/compact/steering.h"
#include "generator/networks/selection.h"
#include "generator/networks/threshold.h"
#include "support/rocks.h"
#include "support/small_model.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

class SamplingTest : public QObject {
    Q_OBJECT

    Model model_ = train(small_scans(), small_training(60));

private Q_SLOTS:
    void tokens_of_one_pass_never_touch() {
        for (const Level level : {Level{0, false}, Level{0, true}, Level{1, false}}) {
            std::set<int> passes;
            for_each_point(Box{{1, 1, 1}, {9, 9, 9}}, [&](Point at) {
                const int pass = level.pass_of(at);
                passes.insert(pass);
                QCOMPARE(at / level.stride() * level.stride() + level.phase_of(pass), at);
                for_each_point(Box{at - Point{1, 1, 1}, at + Point{2, 2, 2}}, [&](Point other) {
                    QVERIFY(other == at || level.pass_of(other) != pass);
                });
            });
            QCOMPARE(std::ssize(passes), sampling_passes - level.first_pass());
        }
    }

    void windows_cover_each_token_once_with_context() {
        Random random(1);
        for (int trial = 0; trial < 20; ++trial) {
            const Shape tokens = (point_at(random.below(1728), {12, 12, 12}) + Point{1, 1, 1}) *
                                 Level().cell_tokens();
            Array3<int> covered(tokens);
            const Index stride = 1 + trial % 2;
            for (const Window& window : sliding_windows(tokens, stride)) {
                const Box context = grown(window.core, 2 * stride, tokens);
                QCOMPARE(context.begin, window.extent.begin);
                QCOMPARE(context.end, window.extent.end);
                QCOMPARE(window.extent.shape() / (block_tokens * stride) * block_tokens * stride,
                         window.extent.shape());
                for_each_point(window.core, [&](Point at) { ++covered[at]; });
            }
            QCOMPARE(covered, Array3<int>(tokens, 1));
        }
    }

    void tiles_decode_as_the_whole_volume_does() {
        const auto made = make_networks(model_, {});
        auto& networks = dynamic_cast<CompactNetworks&>(*made);
        Random random(2);
        TokenGrid tokens({24, 8, 40});
        std::ranges::generate(tokens.values(), [&] {
            return random.below(std::get<CompactSizes>(model_.architecture).codes);
        });
        const Tensor whole = networks.decode(tokens, {{}, tokens.shape()});
        for (const Finish& finish : {Finish{}, Finish{3, 1, -0.2, {0.1, 0, -0.1, 0.2}}}) {
            const Tensor tiled = torch::cat({networks.decode_layers(tokens, finish, 0, 2, {}),
                                             networks.decode_layers(tokens, finish, 2, 3, {})},
                                            1);
            // Rounding may turn a logit's sign, and so change the finish around it.
            VERIFY_NEAR(((tiled - apply_finish(whole, finish)).abs() > 1e-4).sum().item<double>(),
                        0, finish.sharpening > 0 ? 1000 : 0);
        }
    }

    void a_selection_takes_the_wanted_number_of_the_highest_values() {
        torch::manual_seed(1);
        Random random(1);
        for (const double scale : {1e-3, 1.0, 1e4}) {
            // Rounded values are tied.
            const Tensor rows =
                torch::cat({torch::randn({3, 5000}), torch::randn({3, 5000}).round(),
                            torch::ones({1, 5000})}) *
                scale;
            const std::vector<Index> wanted{
                0, 5000, random.below(5000), 0, 5000, random.below(5000), 7};
            const Tensor mask = Selection(rows, wanted).mask();
            for (Index row = 0; row < rows.size(0); ++row) {
                QVERIFY(std::get<0>(rows[row].masked_select(mask[row] == 1).sort(0, true))
                            .equal(std::get<0>(rows[row].topk(wanted[row]))));
            }
        }
    }

    void a_card_is_used_only_if_libtorch_has_code_for_it() {
        const std::string built =
            "NVCC architecture flags: "
            "-gencode;arch=compute_75,code=sm_75;-gencode;arch=compute_80,code=sm_80";
        for (const auto& [capability, runs] :
             {std::pair(60, false), {70, false}, {75, true}, {89, true}, {90, false}}) {
            QCOMPARE(has_code_for(built, capability), runs);
        }
        QVERIFY(has_code_for(built + ";-gencode;arch=compute_80,code=compute_80", 120));
    }

    void the_finish_removes_faint_specks_but_no_throat() {
        Array3<float> logits({9, 30, 60}, -8);
        const auto fill = [&](const Box& box, float value) {
            for_each_point(box, [&](Point at) { logits[at] = value; });
        };
        fill({{2, 2, 0}, {7, 7, 60}}, 6);
        fill({{2, 2, 5}, {7, 7, 55}}, -8);
        fill({{4, 4, 5}, {5, 5, 55}}, 0.2F); // a long, faint throat
        fill({{4, 4, 30}, {5, 5, 31}}, 0.6F);
        fill({{3, 20, 10}, {5, 22, 12}}, 3); // a firm speck
        const Array3<float> kept = logits;
        fill({{3, 20, 40}, {5, 22, 42}}, 0.7F);
        const Array3<float> finished =
            to_array<float>(apply_finish(to_tensor(logits), {.speck_height = 1}));
        for_each_point(logits.shape(), [&](Point at) { QCOMPARE(finished[at] > 0, kept[at] > 0); });
    }

    void the_threshold_has_no_step_at_a_cell_face() {
        // With independent logits, the porosity of a slice shows the threshold there.
        PorosityGrid grid({1, 1, 2}, 0.2);
        grid[1] = 0.4;
        Array3<float> logits({64, 64, 128});
        Random random(3);
        std::ranges::generate(logits.values(),
                              [&] { return static_cast<float>(random.uniform()); });
        MemorySink sink;
        sink.begin({logits.shape()});
        threshold_field(grid, sink, [&](Index) { return logits; });
        const PoreMask pores = sink.take();
        const auto slice = [&](Index x) {
            return porosity(pores.crop({{0, 0, x}, {64, 64, x + 1}}));
        };
        VERIFY_NEAR(slice(63), slice(64), 0.03);
        QVERIFY(slice(96) - slice(32) > 0.2);
    }

    void a_cell_drawn_far_off_its_porosity_moves_its_walls_and_gains_no_specks() {
        // A ball, or nothing, in a phase whose logits ripple with the decoder's lattice.
        for (const auto& [sign, radius] : {std::pair(1.0, 8.0), {-1.0, 8.0}, {1.0, -9.0}}) {
            const auto from_centre = [](Point at) {
                return std::hypot(at.z - 32, at.y - 32, at.x - 32);
            };
            Array3<float> logits({64, 64, 64});
            for_each_point(logits.shape(), [&](Point at) {
                const double ripple = at.z % 4 == 0 && at.y % 4 == 0 ? -6 : -9;
                logits[at] =
                    static_cast<float>(sign * std::max(3 * (radius - from_centre(at)), ripple));
            });
            MemorySink sink;
            sink.begin({logits.shape()});
            threshold_field(PorosityGrid({1, 1, 1}, sign > 0 ? 0.1 : 0.9), sink,
                            [&](Index) { return logits; });
            const PoreMask pores = sink.take();
            // A ball of a tenth of the cell has a radius of 18.4 voxels.
            for_each_point(pores.shape(), [&](Point at) {
                QVERIFY(std::abs(from_centre(at) - 18.4) < 1 ||
                        ((pores[at] == 1) == (sign > 0)) == (from_centre(at) < 18.4));
            });
        }
    }

    void steering_brings_a_cell_near_its_porosity_and_leaves_one_that_is() {
        // Two codes, solid and pore, at even odds.
        const Tensor logits = torch::zeros({2, 2});
        PorosityGrid grid({1, 1, 2}, 0.51);
        grid[1] = 0.2;
        steer_sparse_pass(logits, std::vector<Point>{{0, 0, 0}, {0, 0, Level().cell_tokens()}},
                          TokenGrid(grid.shape() * Level().cell_tokens(), unknown_token), grid,
                          {0, 1});
        QCOMPARE(logits.softmax(1)[0][1].item<double>(), 0.5);
        VERIFY_NEAR(logits.softmax(1)[1][1].item<double>(), 0.23, 1e-3);
    }

    void every_cell_of_any_grid_meets_its_porosity() {
        Random random(4);
        for (const Shape cells : {Shape{1, 1, 1}, Shape{3, 1, 2}, Shape{1, 5, 1}}) {
            PorosityGrid grid(cells);
            std::ranges::generate(grid.values(), [&] { return random.uniform(); });
            grid[0] = 0;
            grid[grid.size() / 2] = 1;
            const Rock rock = generate(model_, grid).rock;
            QCOMPARE(rock.voxel_m(), model_.voxel_m);
            QCOMPARE(rock.shape(), cells * 64);
            VERIFY_NEAR(mean_misfit(grid, cell_porosity(rock.pores())), 0, 2e-6);
        }
    }

    void a_seed_repeats_its_rock_and_another_does_not() {
        const PorosityGrid grid({1, 2, 1}, 0.3);
        const Rock rock = generate(model_, grid, {.seed = 7}).rock;
        QCOMPARE(generate(model_, grid, {.seed = 7}).rock.pores(), rock.pores());
        QVERIFY(generate(model_, grid, {.seed = 8}).rock.pores() != rock.pores());
    }

    void batching_windows_does_not_change_the_tokens() {
        const auto networks = make_networks(model_, {});
        const PorosityGrid grid({1, 1, 11}, 0.3);
        const TokenGrid alone = networks->draw({}, grid, {.mean_porosity = 0.3}, {});
        const TokenGrid together =
            networks->draw({}, grid, {.mean_porosity = 0.3, .windows_at_once = 4}, {});
        // Rounding may differ with the batch, and so turn a rare draw.
        QCOMPARE_LT((to_tensor(alone) != to_tensor(together)).sum().item<Index>(),
                    alone.size() / 50);
    }

    void a_batch_is_halved_until_it_fits_or_the_cause_is_named() {
        const auto fitting = [](Index room) {
            return [room](Index size) {
                TORCH_CHECK_WITH(OutOfMemoryError, size <= room, "CUDA out of memory");
                return size;
            };
        };
        Batch batch(32);
        QCOMPARE(batch.run(fitting(5)), 4);
        QCOMPARE(batch.run(fitting(99)), 4);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 run_networks([&] { return batch.run(fitting(0)); }));
    }

    void crops_cut_on_a_device_are_those_of_the_cpu() {
        const TrainingSet set = make_training_set(small_scans());
        RockSampler rock = set.learned;
        rock.varies_properties = true;
        Random random(1);
        for (Index trial = 0; trial < 40; ++trial) {
            const Crop place = rock.varied_place(96, random, 1 + trial % 2);
            QCOMPARE(to_array<std::uint8_t>(CropCutter::gather(to_tensor(*place.pores), place)),
                     place.voxels());
        }
    }

    void cells_outside_the_models_range_are_recorded() {
        PorosityGrid grid({1, 1, 2}, model_.cells.mean);
        grid[1] = 0.9;
        QVERIFY(extrapolation_warnings(model_, grid).lines().at(0).ends_with("(0, 0, 1)."));
        QVERIFY(generate(model_, grid).report.provenance.extrapolated_cells ==
                (std::vector<Point>{{0, 0, 1}}));
    }

    void a_porosity_that_only_single_cells_had_is_extrapolated_over_many() {
        // One cell in a scan of eight by two by two is a vug.
        PoreMask pores = noise({128, 128, 512}, 0.1, 1);
        pores.paste(noise({64, 64, 64}, 0.6, 2), {0, 0, 128});
        Model model;
        model.cells = cell_statistics({Rock(pores, 1e-6)});
        QCOMPARE(extrapolated_cells(model, cell_porosity(pores)).size(), 0U);
        QCOMPARE(extrapolated_cells(model, PorosityGrid({2, 2, 2}, 0.4)).size(), 8U);
    }

    void a_gpu_agrees_with_the_cpu() {
        const DeviceCheck itself = backend().check_against_cpu(model_, {}, {});
        QCOMPARE(itself.token_logit_error, 0.0);
        QVERIFY(itself.agrees());
    }
};

} // namespace

QTEST_APPLESS_MAIN(SamplingTest)
#include "sampling_test.moc"
