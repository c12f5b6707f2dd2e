#include "base/fields.h"
#include "base/grid.h"
#include "base/units.h"
#include "flow/displacement/voxel_corners.h"
#include "flow/network/extraction.h"
#include "flow/sample_size.h"
#include "flow/voxels/stokes.h"
#include "study/rock/flow_result.h"
#include "study/rock/rock_flow.h"
#include "study/rock/rock_tables.h"
#include "support/rocks.h"
#include "support/testing.h"

#include <numbers>
#include <tbb/task_arena.h>

using namespace arenite;
using namespace arenite::testing;

namespace {

constexpr std::array both_methods{FlowMethod::network, FlowMethod::voxels};

Rock small_pack() {
    return Rock(sphere_pack({50, 50, 50}, 6, 0.3, 1), 5e-6);
}

NetworkFlow flow_of(const Rock& rock, const FlowSettings& settings) {
    return rock_flow(rock, Axis::z, settings).flow;
}

/// Two tubes along z, of 4 and 8 voxels in radius.
Rock two_tubes() {
    return Rock(mask_where({40, 24, 40},
                           [](Point at) {
                               return std::hypot(at.y - 12, at.x - 7) < 4 ||
                                      std::hypot(at.y - 12, at.x - 26) < 8;
                           }),
                1e-6);
}

double mean_gap(const FlowCurves& a, const FlowCurves& b,
                std::vector<double> FlowCurves::* column) {
    double gap = 0;
    for (int step = 1; step < 20; ++step) {
        gap += std::abs(drainage_value(a, column, step / 20.0) -
                        drainage_value(b, column, step / 20.0)) /
               19;
    }
    return gap;
}

class TwoPhaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tubes_drain_as_purcell_has_it_and_trap_nothing() {
        for (const FlowMethod method : both_methods) {
            // This Pc drains only the wide tube, which has 4/5 of the volume and 16/17 of the flow.
            const NetworkFlow flow =
                flow_of(two_tubes(), {.fluids = {.max_pc_Pa = 1.3e4}, .method = method});
            VERIFY_CLOSE(flow.entry_pc_Pa, 2 * 0.03 / 8e-6, 0.06);
            VERIFY_NEAR(flow.drainage.sw.back(), 0.2, 0.02);
            VERIFY_NEAR(flow.drainage.krg.back(), 16.0 / 17, 0.02);
            VERIFY_NEAR(flow.drainage.krw.back(), 1.0 / 17, 0.02);
            VERIFY_NEAR(flow.trapping.residual.back(), 0, 0.01);
        }
    }

    void the_corners_of_a_square_duct_hold_their_closed_form() {
        const PoreMask duct({8, 61, 61}, 1);
        const PoreNetwork network = extract_network(Rock(duct, 1), Axis::z);
        const VoxelCorners corners(network.thickness.front(), true);
        for (const double radius : {8.0, 16.0, 24.0}) {
            // Voxels place the meniscus to within half of one.
            VERIFY_NEAR((1 - corners.occupancy(radius).gas) * 61 * 61,
                        (4 - std::numbers::pi) * radius * radius, std::numbers::pi * radius);
        }
    }

    void the_voxel_method_has_the_k_of_stokes_and_the_kr_of_the_network() {
        const Rock rock(sphere_pack({100, 100, 100}, 5, 0.3, 2), 5e-6);
        const NetworkFlow voxels = flow_of(rock, {.method = FlowMethod::voxels});
        const NetworkFlow network = flow_of(rock, {});
        VERIFY_CLOSE(voxels.permeability_m2, solve_stokes(rock, Axis::z).permeability_m2, 0.01);
        for (const auto column : {&FlowCurves::krw, &FlowCurves::krg}) {
            QCOMPARE_LT(mean_gap(network.drainage, voxels.drainage, column), 0.06);
        }
        QVERIFY(voxels.trapping.residual.back() > 0.1 && voxels.imbibition.krg.back() == 0);
    }

    void threads_do_not_change_the_voxel_method() {
        const auto with = [](int threads) {
            return tbb::task_arena(threads).execute([] {
                const NetworkFlow flow = flow_of(small_pack(), {.method = FlowMethod::voxels});
                return std::pair(flow.drainage, flow.imbibition);
            });
        };
        QCOMPARE(with(4), with(1));
    }

    void the_fluids_in_the_voxels_have_the_saturation_asked_for() {
        const Rock rock = small_pack();
        for (const FlowMethod method : both_methods) {
            const FlowSettings settings{.bound_water = {.share = 0.2}, .method = method};
            const NetworkFlow flow = flow_of(rock, settings);
            const Box box = settings.box.voxels(rock.shape(), Axis::z);
            for (const Process process : {Process::drainage, Process::imbibition}) {
                const FluidMap fluids = rock_fluids(rock, Axis::z, settings, process).map;
                VERIFY_NEAR(fluids.most_gas(), flow.trapping.initial.back(), 0.01);
                VERIFY_NEAR(fluids.least_gas(),
                            process == Process::drainage ? 0 : flow.trapping.residual.back(), 0.02);
                PoreMask before(rock.shape());
                for (const double share : {0.1, 0.5, 0.9}) {
                    const double sg = std::lerp(fluids.least_gas(), fluids.most_gas(), share);
                    const PoreMask gas = fluids.gas_at(sg);
                    VERIFY_NEAR(0.8 * static_cast<double>(count_pores(gas, box)) /
                                    static_cast<double>(count_pores(rock.pores(), box)),
                                sg, 0.015);
                    QVERIFY(std::ranges::equal(before.values(), gas.values(), std::less_equal()));
                    QVERIFY(
                        std::ranges::equal(gas.values(), rock.pores().values(), std::less_equal()));
                    before = gas;
                }
            }
        }
    }

    void bound_water_rescales_saturation_and_nothing_else() {
        const Rock rock = small_pack();
        const NetworkFlow resolved = flow_of(rock, {});
        QCOMPARE(resolved.bound_water.share, 0.0);
        // The narrowest throat is 0.75 voxels in radius, which mercury enters at 198 kPa.
        const MercuryCurve mercury{{1e4, 1.9e5, 2.1e5, 1e7}, {1, 0.25, 0.25, 0}};
        std::array<FlowSettings, 3> all;
        all[0].bound_water = {.share = 0.25};
        all[1].bound_water = {.total_porosity = porosity(rock.pores()) / 0.75};
        all[2].bound_water.mercury = mercury;
        for (const FlowSettings& settings : all) {
            const NetworkFlow flow = flow_of(rock, settings);
            QCOMPARE(flow.drainage.krg, resolved.drainage.krg);
            VERIFY_NEAR(flow.drainage.sw.back(), 0.25, 0.015);
            VERIFY_NEAR(flow.trapping.residual.back(), 0.75 * resolved.trapping.residual.back(),
                        0.01);
            const std::string record = to_json(FlowParameters{.settings = settings});
            QCOMPARE(flow_of(rock, from_json<FlowParameters>(record).settings).drainage,
                     flow.drainage);
        }
        VERIFY_REFUSED("total porosity", flow_of(rock, {.bound_water = {.total_porosity = 0.1}}));
        VERIFY_REFUSED("psi",
                       flow_of(rock, {.bound_water = {.mercury = MercuryCurve{{1, 2}, {1, 0}}}}));
    }

    void a_table_takes_the_correlation_and_follows_a_tight_rock() {
        // Volve's upper sand has 100 mD at a porosity of 0.18, and 22% of irreducible water in
        // core.
        VERIFY_NEAR(timur_coates_share(0.18, 100 * units::millidarcy), 0.22, 0.04);
        const Rock tight{small_pack().pores(), 5e-8};
        const NetworkFlow flow = flow_of(tight, {.for_table = true});
        QVERIFY(flow.bound_water.share > 0.5 && flow.bound_water.origin.contains("Timur"));
        QVERIFY(flow.entry_pc_Pa > 1e5 && flow.drainage.krg.back() > 0.95);
        const FlowSettings limited{.fluids = {.max_pc_Pa = 1e5}, .for_table = true};
        VERIFY_REFUSED("max_pc_Pa", rock_tables("a", flow_of(tight, limited), limited, {}));
        VERIFY_CLOSE(flow_of(small_pack(), {.for_table = true}).drainage.pc_Pa.back(), 1e5, 1e-12);
    }

    void tension_meets_the_plateau_of_pendant_drops() {
        // Hebach et al. 2002 and Chalbaud et al. 2009 find about 30 mN/m from 12 to 20 MPa.
        const auto at = [](double pressure_Pa, double temperature_C,
                           std::optional<double> salinity) {
            return Fluids{
                .pressure_Pa = pressure_Pa, .temperature_C = temperature_C, .salinity = salinity};
        };
        VERIFY_NEAR(at(12e6, 35, 0).tension(), 0.030, 0.003);
        VERIFY_NEAR(at(20e6, 70, 0.05).tension(), 0.030, 0.003);
        QCOMPARE_GT(at(4e6, 35, 0).tension(), 0.040);
        VERIFY_REFUSED("27 MPa", require_valid(at(150e6, 35, 0)));
        VERIFY_REFUSED("all three", require_valid(at(15e6, 50, std::nullopt)));
        Fluids given = at(15e6, 50, 0.035);
        require_valid(given.resolved());
        given.given_tension = 0.045;
        VERIFY_REFUSED("either", require_valid(given));
    }

    void a_slab_is_refused_and_a_small_cube_is_named() {
        const PoreMask pack = sphere_pack({160, 160, 160}, 6, 0.25, 3);
        QVERIFY(!require_thick_enough(pack).too_small_for_kr());
        QVERIFY(require_thick_enough(pack.crop({{}, {50, 50, 50}})).too_small_for_kr());
        VERIFY_REFUSED("1 voxels along z", require_thick_enough(pack.crop({{}, {1, 160, 160}})));
        VERIFY_REFUSED("12 voxels along x", require_thick_enough(pack.crop({{}, {160, 160, 12}})));
        // A micromodel and a fracture are whole, however thin.
        require_thick_enough(
            mask_where({4, 160, 160}, [&](Point at) { return pack[Point{0, at.y, at.x}] == 1; }));
        require_thick_enough(mask_where({12, 80, 80}, [](Point at) {
            return std::abs(at.z - 6 - 2 * std::sin(at.x / 5.0)) < 3;
        }));
    }
};

} // namespace

QTEST_APPLESS_MAIN(TwoPhaseTest)
#include "two_phase_test.moc"
