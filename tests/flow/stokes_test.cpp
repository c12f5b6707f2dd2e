#include "flow/voxels/stokes.h"
#include "flow/voxels/velocity_field.h"
#include "support/real_rock.h"
#include "support/rocks.h"
#include "support/testing.h"

#include <tbb/task_arena.h>

using namespace arenite;
using namespace arenite::testing;

namespace {

/// In voxel².
double permeability(PoreMask pores, Axis axis) {
    return solve_stokes(Rock(std::move(pores), 1), axis).permeability_m2;
}

class StokesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_slit_meets_poiseuille_on_every_axis() {
        // The mean velocity is h²/12, less 0.630 h/w of it for the sealed edges.
        constexpr double gap = 16;
        constexpr double width = 160;
        constexpr double expected = gap * gap / 12 * (1 - 0.630 * gap / width) * gap / 20;
        VERIFY_CLOSE(
            permeability(mask_where({12, 20, 160}, [](Point at) { return at.y < 16; }), Axis::z),
            expected, 0.03);
        VERIFY_CLOSE(
            permeability(mask_where({160, 12, 20}, [](Point at) { return at.x >= 4; }), Axis::y),
            expected, 0.03);
        VERIFY_CLOSE(
            permeability(mask_where({20, 160, 12}, [](Point at) { return at.z < 16; }), Axis::x),
            expected, 0.03);
    }

    void a_square_duct_meets_its_series_at_any_length() {
        for (const Index length : {1, 2, 50}) {
            VERIFY_CLOSE(permeability(PoreMask({length, 20, 20}, 1), Axis::z), 0.035144 * 400,
                         0.03);
        }
    }

    void separate_channels_add_and_closed_pores_do_not() {
        const auto left = [](Point at) { return at.x < 8; };
        const auto more = [&](Point at) {
            return left(at) || at.x >= 16 || (at.x == 12 && at.z < 9);
        };
        VERIFY_CLOSE(permeability(mask_where({10, 8, 24}, more), Axis::z),
                     2 * permeability(mask_where({10, 8, 24}, left), Axis::z), 1e-4);
    }

    void sealed_rock_has_no_flow() {
        for (const PoreMask& pores :
             {PoreMask({4, 4, 4}), mask_where({9, 9, 9}, [](Point at) { return at.z != 4; })}) {
            const StokesFlow flow = solve_stokes(Rock(pores, 1), Axis::z);
            QVERIFY(!flow.percolates);
            QCOMPARE(flow.permeability_m2, 0.0);
        }
    }

    void the_tolerance_bounds_the_error_and_threads_do_not_matter() {
        const Rock rock(sphere_pack({60, 50, 40}, 7, 0.3, 1), 1e-6);
        const StokesFlow flow = solve_stokes(rock, Axis::y);
        QVERIFY(flow.imbalance <= StokesOptions().tolerance);
        VERIFY_CLOSE(flow.permeability_m2,
                     solve_stokes(rock, Axis::y, {.tolerance = 1e-5}).permeability_m2, 1e-3);
        QVERIFY(flow.permeability_m2 == tbb::task_arena(1).execute([&] {
            return solve_stokes(rock, Axis::y).permeability_m2;
        }));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 solve_stokes(rock, Axis::y, {.max_iterations = 3}));
    }

    void streamlines_stay_in_the_pores_and_reach_the_outlet() {
        const Rock rock(sphere_pack({40, 50, 60}, 7, 0.3, 2), 1e-6);
        for (const Axis axis : all_axes) {
            const auto lines = stokes_velocity(rock, axis).streamlines(50, {});
            VERIFY_NEAR(std::ssize(lines), 50, 1);
            for (const std::vector<Zyx<float>>& line : lines) {
                QCOMPARE(line.front()[axis], 0);
                QCOMPARE(line.back()[axis], rock.shape()[axis]);
                for (std::size_t step = 1; step < line.size(); ++step) {
                    const auto middle = [&](Axis along) {
                        return static_cast<Index>((line[step - 1][along] + line[step][along]) / 2);
                    };
                    QCOMPARE(
                        rock[nearest_within({middle(Axis::z), middle(Axis::y), middle(Axis::x)},
                                            rock.shape())],
                        Phase::pore);
                }
            }
        }
    }

    void real_rock_agrees_with_lattice_boltzmann() {
        SKIP_WITHOUT_DATA();
        const Json reference = reference_of("stokes")["k_voxel2"];
        for (const auto& [rock, expected] : reference.items()) {
            const double found =
                permeability(real_rock(rock, Box{{}, {200, 200, 200}}).pores(), Axis::z);
            VERIFY_CLOSE(found, expected.get<double>(), 0.1);
        }
    }
};

} // namespace

QTEST_APPLESS_MAIN(StokesTest)
#include "stokes_test.moc"
