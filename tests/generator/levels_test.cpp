#include "base/lattice.h"
#include "generator/generate.h"
#include "generator/networks/compact/layout.h"
#include "generator/networks/compact/networks.h"
#include "support/rocks.h"
#include "support/small_model.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

double walls(const PoreMask& pores) {
    Index found = 0;
    for (Index z = 0; z < pores.shape().z; ++z) {
        found += crossings_of_slice(pores, {0, 0, 1}, z);
    }
    return static_cast<double>(found) / static_cast<double>(pores.size());
}

TrainingOptions with_levels(Index levels, Index steps) {
    TrainingOptions options = small_training(steps);
    std::get<CompactSizes>(options.architecture).levels = levels;
    return options;
}

class LevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_levels_follow_from_the_correlation_length() {
        // Blocks that are pore at random have a correlation of 1 − lag / side along an axis.
        for (const auto& [side, levels] : {std::pair<Index, Index>(4, 1), {8, 2}, {24, 3}}) {
            const PoreMask blocks = noise({64, 64, 64}, 0.3, 1);
            const PoreMask pores =
                mask_where({192, 192, 256}, [&](Point at) { return blocks[at / side] == 1; });
            const TrainingSet set = make_training_set({{"blocks", Rock(pores, 1e-6)}});
            VERIFY_CLOSE(set.correlation_length, 0.632 * static_cast<double>(side), 0.1);
            QCOMPARE(levels_for(set.correlation_length, set.learned.max_side()), levels);
        }
        QCOMPARE(levels_for(30, 64), 2);
    }

    void a_crop_at_another_grain_size_keeps_its_porosity_and_scales_its_walls() {
        const TrainingSet set =
            make_training_set({{"spheres", Rock(sphere_pack({128, 128, 192}, 10, 0.3, 1), 1e-6)}});
        Random random(1);
        const PoreMask plain = set.learned.crop(128, random);
        for (const double size : {0.6, 1.6}) {
            const PoreMask crop = set.learned.place(160, random, 1, size).voxels();
            VERIFY_NEAR(porosity(crop), porosity(plain), 0.02);
            VERIFY_CLOSE(walls(crop) * size, walls(plain), 0.06);
        }
    }

    void a_layout_is_the_porosity_of_each_part_of_a_token() {
        const PoreMask pores = noise({32, 32, 64}, 0.4, 2);
        const Tensor layout = layout_of({2}, to_tensor(pores));
        for_each_point(Shape{4, 4, 4}, [&](Point part) {
            const Point corner = Point{0, 0, 32} + part * 8;
            VERIFY_NEAR(layout[0][0][0][1][offset_of(part, {4, 4, 4})].item<double>(),
                        porosity(pores.crop({corner, corner + Point{8, 8, 8}})), 1e-6);
        });
    }

    void any_number_of_levels_fills_any_grid_and_draws_part_of_it_again() {
        for (Index levels = 1; levels <= max_levels; ++levels) {
            const Scratch scratch;
            save_model(scratch / "model", train(small_scans(), with_levels(levels, 3)));
            const Model model = load_model(scratch / "model");
            QCOMPARE(std::ssize(model.training.layouts), levels - 1);
            Grid grid = PorosityGrid({1, 1, 3}, 0.3);
            const Rock rock = generate(model, grid).rock;
            grid.porosity[1] = 0.4;
            grid.grain_size[1] = 1.5;
            const Rock again = regenerate(model, rock, grid, {{0, 0, 1}, {1, 1, 2}}).rock;
            VERIFY_NEAR(mean_misfit(grid.porosity, cell_porosity(again.pores())), 0, 2e-6);
            QCOMPARE(again.pores().crop({{}, {64, 64, 64}}), rock.pores().crop({{}, {64, 64, 64}}));
        }
    }

    void three_phases_are_learned_and_give_each_cell_its_total_porosity() {
        const Rock real = three_phase_pack({64, 128, 192}, 1);
        VERIFY_REFUSED("microporous", train({{"pack", real.with({})}}, with_levels(2, 1)));
        const Scratch scratch;
        save_model(scratch / "model", train({{"pack", real}}, with_levels(2, 150)));
        const Model model = load_model(scratch / "model");
        Grid grid = cell_porosity(real);
        const Rock rock = generate(model, grid).rock;
        VERIFY_NEAR(mean_misfit(grid.porosity, cell_porosity(rock)), 0, 1e-6);
        VERIFY_NEAR(porosity(rock.pores()), porosity(real.pores()), 0.03);
        VERIFY_NEAR(microporous_share(rock), microporous_share(real), 0.06);
        grid.porosity[0] = 0;
        grid.porosity[1] = 0.9;
        grid.porosity[2] = 1;
        const Rock again = regenerate(model, rock, grid, {{}, {1, 1, 3}}).rock;
        VERIFY_NEAR(mean_misfit(grid.porosity, cell_porosity(again)), 0, 1e-6);
    }

    void a_cell_takes_the_rock_type_that_it_is_given() {
        // Blocks that are pore at random. Those of one rock are flat, and those of the other tall.
        const auto blocks = [](Shape block) {
            const PoreMask pores = noise({64, 64, 64}, 0.5, 3);
            return Rock(
                mask_where(
                    {128, 128, 192},
                    [&](Point at) {
                        return pores[Point{at.z / block.z, at.y / block.y, at.x / block.x}] == 1;
                    }),
                1e-6);
        };
        const Model model =
            train({{"level", blocks({4, 24, 24})}, {"upright", blocks({64, 12, 12})}},
                  with_levels(2, 150));
        QCOMPARE(rock_types(model), (std::vector<std::string>{"level", "upright"}));
        Grid grid = PorosityGrid({1, 2, 4}, 0.5);
        for_each_point(grid.shape(), [&](Point at) { grid.rock_type[at] = at.x < 2 ? 1 : 2; });
        const PoreMask pores = generate(model, grid).rock.pores();
        const auto floors = [&](Index x) {
            const auto on_planes =
                walls_on_planes(pores.crop({{0, 0, x}, {64, 128, x + 128}}), Axis::z);
            return std::reduce(on_planes.begin(), on_planes.end());
        };
        QCOMPARE_GT(floors(0), 2 * floors(128));
        grid.rock_type[0] = 3;
        VERIFY_REFUSED("knows only 2", generate(model, grid));
    }
};

} // namespace

QTEST_APPLESS_MAIN(LevelsTest)
#include "levels_test.moc"
