#include "base/grid.h"
#include "base/random.h"
#include "base/units.h"
#include "flow/network/conduction.h"
#include "flow/network/extraction.h"
#include "flow/network/network_flow.h"
#include "flow/network/representative_volume.h"
#include "flow/network/sizes.h"
#include "morphology/connectivity.h"
#include "support/rocks.h"
#include "support/testing.h"

#include <numbers>
#include <tbb/task_arena.h>

using namespace arenite;
using namespace arenite::testing;

namespace {

NetworkFlow flow_through(PoreMask pores, Axis axis = Axis::z, const FlowSettings& settings = {},
                         double voxel_m = 1e-6) {
    return simulate_flow(extract_network(Rock(std::move(pores), voxel_m), axis), settings);
}

void check_bounds(const FlowCurves& curves) {
    for (std::size_t row = 0; row < curves.sw.size(); ++row) {
        QVERIFY(curves.sw[row] >= 0 && curves.sw[row] <= 1 && curves.pc_Pa[row] >= 0);
        QVERIFY(curves.krw[row] >= 0 && curves.krg[row] >= 0);
        QVERIFY(curves.krw[row] + curves.krg[row] <= 1 + 1e-9);
    }
}

/// `sense` is 1 if water advances, and −1 if gas does.
void check_order(const FlowCurves& curves, double sense) {
    for (std::size_t row = 1; row < curves.sw.size(); ++row) {
        const auto change = [&](const std::vector<double>& column) {
            return sense * (column[row] - column[row - 1]);
        };
        QVERIFY(change(curves.sw) >= -1e-12 && change(curves.pc_Pa) <= 0);
        QVERIFY(change(curves.krw) >= -1e-9 && change(curves.krg) <= 1e-9);
    }
}

class NetworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_round_tube_meets_poiseuille_and_young_laplace() {
        constexpr double radius = 15;
        const NetworkFlow flow = flow_through(mask_where(
            {60, 40, 40}, [](Point at) { return std::hypot(at.y - 20, at.x - 20) < radius; }));
        const double area = std::numbers::pi * radius * radius / 1600;
        VERIFY_CLOSE(flow.permeability_m2, area * radius * radius / 8 * 1e-12, 0.25);
        VERIFY_CLOSE(flow.formation_factor.value_or(0), 1 / area, 0.03);
        VERIFY_CLOSE(flow.drainage.pc_Pa.back(), 2 * 0.03 / (radius * 1e-6), 0.06);
    }

    void open_space_is_a_square_duct_even_one_slice_thick() {
        for (const Index length : {1, 40}) {
            const NetworkFlow flow = flow_through(PoreMask({length, 30, 30}, 1));
            VERIFY_CLOSE(flow.permeability_m2, 0.035144 * 900e-12, 0.15);
            VERIFY_CLOSE(flow.formation_factor.value_or(0), 1, 1e-9);
        }
    }

    void separate_channels_all_flow() {
        const auto one = [](Point at) { return at.z < 6; };
        const auto two = [](Point at) { return at.z < 6 || at.z >= 14; };
        VERIFY_CLOSE(flow_through(mask_where({20, 6, 30}, two), Axis::x).permeability_m2,
                     2 * flow_through(mask_where({20, 6, 30}, one), Axis::x).permeability_m2, 1e-9);
    }

    void sealed_rock_is_a_result() {
        // In the last, voxels meet only at their corners.
        for (const PoreMask& pores :
             {PoreMask({5, 5, 5}), mask_where({9, 9, 9}, [](Point at) { return at.z != 4; }),
              mask_where({9, 9, 9}, [](Point at) { return (at.z + at.y + at.x) % 2 == 0; })}) {
            const NetworkFlow flow = flow_through(pores);
            QVERIFY(!flow.percolates && !flow.formation_factor && flow.drainage.sw.empty());
            QCOMPARE(flow.permeability_m2, 0.0);
        }
        VERIFY_REFUSED("360 voxels", flow_through(PoreMask({2, 400, 400}, 1)));
    }

    void any_rock_keeps_its_volume_connectivity_and_mass() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const PoreMask pores = seed % 2 == 0 ? noise({14, 15, 16}, 0.34, seed)
                                                 : sphere_pack({40, 30, 50}, 4, 0.09, seed);
            const PoreNetwork network = extract_network(Rock(pores, 1), Axis::y);
            double volume = 0;
            for (int element = 0; element < network.elements(); ++element) {
                QVERIFY(network.element(element).volume > 0);
                volume += network.element(element).volume;
            }
            VERIFY_CLOSE(volume, porosity(pores) * static_cast<double>(pores.size()), 1e-9);

            // Conductances that span twelve decades, as films and full throats do.
            Random random(seed);
            std::vector<Conductor> conductances;
            conductances.reserve(network.throats.size());
            for (const Throat& throat : network.throats) {
                conductances.push_back(
                    {throat.pores[0], throat.pores[1], std::pow(10, -12 * random.uniform())});
            }
            const Conduction conduction = conduct(network.pores.size(), conductances);
            QCOMPARE(conduction.flow > 0, PoreClusters(pores).spanning_voxels(Axis::y) > 0);
            std::map<int, double> gains{{inlet, conduction.flow}, {outlet, -conduction.flow}};
            for (std::size_t throat = 0; throat < conductances.size(); ++throat) {
                gains[network.throats[throat].pores[0]] -= conduction.throat_flows[throat];
                gains[network.throats[throat].pores[1]] += conduction.throat_flows[throat];
            }
            for (const auto& [pore, gain] : gains) {
                VERIFY_NEAR(gain, 0, 1e-3 * conduction.flow);
            }
        }
    }

    void curves_keep_their_bounds_and_order_for_any_fluids() {
        Random random(5);
        for (std::uint64_t seed = 0; seed < 48; ++seed) {
            const double receding = 80 * units::degree * random.uniform();
            const Fluids fluids{
                .receding_angle = receding,
                .given_advancing_angle = std::lerp(receding, 89 * units::degree, random.uniform()),
                .max_pc_Pa =
                    seed % 3 == 0 ? std::optional(seed % 2 == 0 ? 2e4 : 1e10) : std::nullopt};
            const NetworkFlow flow = flow_through(
                sphere_pack({50, 50, 50}, 5, 0.3, seed), Axis::z,
                {.fluids = fluids, .box = seed % 4 == 1 ? MeasuredBox{0, 1} : MeasuredBox()});
            const FlowCurves& drainage = flow.drainage;
            const FlowCurves& imbibition = flow.imbibition;
            check_bounds(drainage);
            check_bounds(imbibition);
            check_order(drainage, -1);
            check_order(imbibition, 1);
            QVERIFY(drainage.sw[0] == 1 && drainage.krw[0] == 1 && drainage.krg[0] == 0);
            QCOMPARE(imbibition.sw.front(), drainage.sw.back());
            QVERIFY(imbibition.krg.back() == 0);
            for (std::size_t row = 1; row < imbibition.sw.size() && seed % 4 != 1; ++row) {
                QVERIFY(imbibition.sw[row] == imbibition.sw[0] ||
                        imbibition.krg[row] <=
                            drainage_value(drainage, &FlowCurves::krg, imbibition.sw[row]));
            }
            VERIFY_NEAR(flow.trapping.residual.back(), 1 - imbibition.sw.back(), 1e-12);
            for (std::size_t point = 0; point < flow.trapping.initial.size(); ++point) {
                QVERIFY(flow.trapping.residual[point] <= flow.trapping.initial[point] + 1e-12);
            }
        }
    }

    void results_scale_with_the_voxel_and_the_tension() {
        const PoreMask pores = sphere_pack({50, 50, 50}, 5, 0.3, 1);
        const NetworkFlow small = flow_through(pores);
        const NetworkFlow large = flow_through(pores, Axis::z, {{.given_tension = 0.06}}, 8e-6);
        VERIFY_CLOSE(large.permeability_m2, 64 * small.permeability_m2, 1e-12);
        VERIFY_CLOSE(large.drainage.pc_Pa[9], small.drainage.pc_Pa[9] / 4, 1e-12);
        QCOMPARE(large.drainage.krw, small.drainage.krw);
        QCOMPARE(large.imbibition.sw, small.imbibition.sw);
    }

    void threads_do_not_change_the_result() {
        const PoreMask pores = sphere_pack({90, 70, 80}, 5, 0.25, 2);
        const auto with = [&](int threads) {
            return tbb::task_arena(threads).execute([&] {
                const NetworkFlow flow = flow_through(pores);
                return std::tuple(flow.permeability_m2, flow.drainage, flow.imbibition);
            });
        };
        QCOMPARE(with(4), with(1));
    }

    void the_invasion_order_gives_the_fluids_at_any_saturation() {
        PoreNetwork network =
            extract_network(Rock(sphere_pack({60, 60, 60}, 5, 0.3, 3), 1e-6), Axis::z);
        network.thickness.clear(); // ideal sections, whose corners hold little
        const NetworkFlow flow = simulate_flow(network, {.box = {0, 1}});
        for (const double sw : {0.8, 0.5, 0.2}) {
            double gas = 0;
            double all = 0;
            for (int element = 0; element < network.elements(); ++element) {
                all += network.element(element).volume;
                gas += flow.drained_at_sw[element].value_or(-1) >= sw
                           ? network.element(element).volume
                           : 0;
            }
            // The difference is the water in the corners.
            QVERIFY(gas / all > 1 - sw - 0.01 && gas / all < 1.15 * (1 - sw));
        }
    }

    void sizes_are_those_of_balls_joined_by_tubes() {
        const Rock rock(mask_where({120, 30, 30},
                                   [](Point at) {
                                       const double across = std::hypot(at.y - 15, at.x - 15);
                                       return across < 4 || std::hypot(across, at.z % 24 - 12) < 11;
                                   }),
                        1e-6);
        const auto commonest = [](const SizeDistribution& sizes) {
            return sizes.radius_m[std::ranges::max_element(sizes.volume_share) -
                                  sizes.volume_share.begin()];
        };
        const PoreNetwork network = extract_network(rock, Axis::z);
        VERIFY_NEAR(commonest(pore_sizes(network)), 11e-6, 0.7e-6);
        VERIFY_NEAR(commonest(throat_sizes(network)), 4e-6, 0.7e-6);
        VERIFY_NEAR(single_phase_flow(network).controlling_radius, 4, 0.7);
        const SubsampleResult whole = representative_volume(rock, Axis::z).back();
        QCOMPARE(whole.porosity, porosity(rock.pores()));
        QVERIFY(whole.permeability_m2 == single_phase_flow(network).permeability_m2);
    }
};

} // namespace

QTEST_APPLESS_MAIN(NetworkTest)
#include "network_test.moc"
