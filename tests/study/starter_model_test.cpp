#include "base/installation.h"
#include "generator/generate.h"
#include "study/summary.h"
#include "support/rocks.h"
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
        QVERIFY(model_.credits.find("CC BY 4.0") != std::string::npos);
        const RockSummary rock = model_.training_rock.value_or(RockSummary());
        QCOMPARE(rock.s2.radial.size(), 65U);
        QCOMPARE_GT(rock.drainage.sw.size(), 20U);
    }

    void it_was_trained_only_below_the_held_out_slab() {
        SKIP_WITHOUT_DATA();
        const Rock learned = real_rock("berea_400", Box{{}, {272, 400, 400}});
        QCOMPARE(model_.training.data_fingerprint, make_training_set({{"", learned}}).fingerprint);
    }

    void it_reproduces_the_held_out_slab_from_its_grid() {
        SKIP_WITHOUT_DATA();
        const Rock slab = real_rock("berea_400", Box{{272, 0, 0}, {400, 384, 384}});
        const PorosityGrid grid = cell_porosity(*slab.pores);
        const RockSummary real = summarise(slab, Axis::x);
        // k differs from seed to seed as it does between real samples of this size.
        constexpr int seeds = 3;
        double permeability = 0;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            const Rock rock = generate(model_, grid, {.seed = seed}).rock;
            const RockSummary made = summarise(rock, Axis::x);
            VERIFY_NEAR(mean_misfit(grid, cell_porosity(*rock.pores)), 0, 0.002);
            VERIFY_CLOSE(made.specific_surface_per_m, real.specific_surface_per_m, 0.1);
            permeability += made.permeability_m2 / seeds;
        }
        VERIFY_CLOSE(permeability, real.permeability_m2, 0.3);
    }
};

} // namespace

QTEST_APPLESS_MAIN(StarterModelTest)
#include "starter_model_test.moc"
