#include "base/installation.h"
#include "generator/generate.h"
#include "generator/training_set.h"
#include "morphology/minkowski.h"
#include "study/rock/summary.h"
#include "study/validation/artefacts.h"
#include "support/real_rock.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

class StarterModelTest : public QObject {
    Q_OBJECT

    Model model_ = load_model(starter_model_path());

private Q_SLOTS:
    void it_is_small_and_carries_its_rock_and_credits() {
        QCOMPARE_LT(std::filesystem::file_size(starter_model_path()), 16'000'000U);
        QVERIFY(model_.credits.contains("CC BY 4.0"));
        const RockSummary rock = model_.training_rock.value_or(RockSummary());
        QCOMPARE(rock.s2.radial.size(), 65U);
        QCOMPARE_GT(rock.drainage.sw.size(), 20U);
    }

    void it_was_trained_only_below_the_held_out_slab() {
        SKIP_WITHOUT_DATA();
        const Rock learned = real_rock("berea_400", Box{{}, {272, 400, 400}});
        QCOMPARE(model_.training.data_fingerprint, make_training_set({{"", learned}}).fingerprint);
        // If this fails, the flow code has changed: raise flow_revision, and renew these curves.
        const RockSummary stored = model_.training_rock.value_or(RockSummary());
        QCOMPARE(stored.curves_revision, flow_revision);
        VERIFY_NEAR(stored.imbibition.sw.back(), summarise(learned).imbibition.sw.back(), 1e-3);
    }

    void a_regenerated_region_fits_its_grid_and_joins_the_rock_around_it() {
        PorosityGrid grid({2, 3, 3}, 0.2);
        const Rock rock = generate(model_, grid).rock;
        const Box cells{{0, 0, 1}, {2, 3, 2}};
        grid.paste(PorosityGrid(cells.shape(), 0.26), cells.begin);
        const PoreMask after = regenerate(model_, rock, grid, cells, {.seed = 1}).rock.pores();
        VERIFY_NEAR(mean_misfit(grid, cell_porosity(after)), 0, 2e-6);
        PoreMask expected = rock.pores();
        expected.paste(after.crop(cells * cell_voxels), cells.begin * cell_voxels);
        QCOMPARE(after, expected);
        // Unrelated rock would have seven times the walls on the faces.
        VERIFY_NEAR(seam_score(after, cell_voxels), 1, 0.25);
        VERIFY_REFUSED("its size",
                       regenerate(model_, rock, PorosityGrid({1, 1, 1}, 0.2), {{}, {1, 1, 1}}));
    }

    void grains_twice_as_large_have_half_the_surface_and_no_seam() {
        Grid grid = PorosityGrid({4, 4, 4}, 0.2);
        for_each_point(grid.shape(), [&](Point at) { grid.grain_size[at] = at.z < 2 ? 0.8 : 1.6; });
        const PoreMask pores = generate(model_, grid).rock.pores();
        VERIFY_NEAR(mean_misfit(grid.porosity, cell_porosity(pores)), 0, 2e-6);
        VERIFY_CLOSE(specific_surface(pores.crop({{}, {128, 256, 256}})) /
                         specific_surface(pores.crop({{128, 0, 0}, pores.shape()})),
                     2, 0.12);
        VERIFY_NEAR(seam_score(pores, 128), 1, 0.25);
    }

    void the_faces_of_a_rock_have_about_its_porosity() {
        const auto at_faces = [&](double wanted) {
            double mean = 0;
            for (std::uint64_t seed = 0; seed < 3; ++seed) {
                const PoreMask pores =
                    generate(model_, PorosityGrid({3, 3, 3}, wanted), {.seed = seed}).rock.pores();
                for (const Axis axis : all_axes) {
                    for (const Index place : {0, 191}) {
                        Box face{{}, pores.shape()};
                        face.begin[axis] = place;
                        face.end[axis] = place + 1;
                        mean += porosity(pores.crop(face)) / 18;
                    }
                }
            }
            return mean;
        };
        VERIFY_NEAR(at_faces(0.2), 0.2, 0.03);
        // Far past the model's range they are about 0.04 short, and by chance 0.01 more or less.
        VERIFY_NEAR(at_faces(0.33), 0.33, 0.07);
    }

    void it_reproduces_the_held_out_slab_from_its_grid() {
        SKIP_WITHOUT_DATA();
        const Rock slab = real_rock("berea_400", Box{{272, 0, 0}, {400, 384, 384}});
        const PorosityGrid grid = cell_porosity(slab.pores());
        const RockSummary real = summarise(slab, Axis::x);
        // k differs from seed to seed as it does between real samples of this size.
        constexpr int seeds = 3;
        double permeability = 0;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            const Rock rock = generate(model_, grid, {.seed = seed}).rock;
            const RockSummary made = summarise(rock, Axis::x);
            VERIFY_NEAR(mean_misfit(grid, cell_porosity(rock.pores())), 0, 0.002);
            VERIFY_CLOSE(made.specific_surface_per_m, real.specific_surface_per_m, 0.1);
            permeability += made.permeability_m2 / seeds;
        }
        VERIFY_CLOSE(permeability, real.permeability_m2, 0.3);
    }
};

} // namespace

QTEST_APPLESS_MAIN(StarterModelTest)
#include "starter_model_test.moc"
