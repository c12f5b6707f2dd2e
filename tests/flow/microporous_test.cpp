#include "base/grid.h"
#include "base/units.h"
#include "flow/voxels/stokes.h"
#include "io/volumes/volume_files.h"
#include "operations/flow.h"
#include "study/rock/rock_flow.h"
#include "support/rocks.h"
#include "support/testing.h"

#include <numbers>

using namespace arenite;
using namespace arenite::testing;

namespace {

constexpr double voxel_m = 4e-6;
constexpr Microporosity chalk{0.4, 10 * units::millidarcy};

Rock rock_where(Shape shape, const std::function<Phase(Point)>& phase_at,
                const Microporosity& micro = chalk) {
    Array3<std::uint8_t> labels(shape);
    for_each_point(shape, [&](Point at) { labels[at] = label_of(phase_at(at)); });
    return {std::move(labels), voxel_m, micro};
}

Rock uniform() {
    return rock_where({45, 40, 37}, [](Point) { return Phase::microporous; });
}

/// Microporous grains.
Rock pack(double porosity, const Microporosity& micro = chalk) {
    const PoreMask pores = sphere_pack({56, 56, 56}, 6, porosity, 1);
    return rock_where(
        pores.shape(), [&](Point at) { return pores[at] == 1 ? Phase::pore : Phase::microporous; },
        micro);
}

/// By the network, and by Stokes-Brinkman flow.
std::array<double, 2> permeabilities(const Rock& rock, Axis axis) {
    return {rock_flow(rock, axis, {}).flow.permeability_m2,
            solve_stokes(rock, axis).permeability_m2};
}

/// The mean velocity in a rectangular duct, over the gradient (Boussinesq 1868).
double duct_permeability(double gap, double width) {
    double sum = 0;
    for (int odd = 1; odd < 20; odd += 2) {
        sum += std::tanh(odd * std::numbers::pi * width / 2 / gap) / std::pow(odd, 5);
    }
    return gap * gap / 12 * (1 - 192 * gap / width / std::pow(std::numbers::pi, 5) * sum);
}

class MicroporousTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void uniform_rock_has_the_permeability_of_its_phase() {
        for (const Axis axis : all_axes) {
            for (const double k : permeabilities(uniform(), axis)) {
                VERIFY_CLOSE(k, 10 * units::millidarcy, 0.005);
            }
        }
        VERIFY_CLOSE(rock_flow(uniform(), Axis::z, {}).flow.formation_factor.value_or(0), 6.25,
                     1e-6);
    }

    void layers_in_series_add_their_resistances() {
        const Rock rock = rock_where({60, 40, 40}, [](Point at) {
            return at.z % 30 < 11 ? Phase::pore : Phase::microporous;
        });
        for (const double k : permeabilities(rock, Axis::z)) {
            VERIFY_CLOSE(k, 10 * units::millidarcy * 30 / 19, 0.03);
        }
    }

    void layers_in_parallel_add_their_flows() {
        const Rock sealed = rock_where({42, 40, 40}, [](Point at) {
            return at.z % 14 < 5 ? Phase::solid : Phase::microporous;
        });
        for (const double k : permeabilities(sealed, Axis::x)) {
            VERIFY_CLOSE(k, 10 * units::millidarcy * 9 / 14, 0.03);
        }
        const Rock slit = rock_where({64, 128, 48}, [](Point at) {
            return at.z >= 15 && at.z < 48 ? Phase::pore : Phase::microporous;
        });
        const double expected = std::lerp(
            10 * units::millidarcy, duct_permeability(33, 128) * voxel_m * voxel_m, 33.0 / 64);
        const auto [network, direct] = permeabilities(slit, Axis::x);
        VERIFY_CLOSE(direct, expected, 0.03);
        VERIFY_CLOSE(network, expected, 0.05);
        QEXPECT_FAIL("", "The network takes walls to be rough, so it is 4% under in this slit.",
                     Continue);
        VERIFY_CLOSE(network, expected, 0.03);
    }

    void a_phase_that_hardly_conducts_gives_the_flow_of_two_phases() {
        const Rock tight = pack(0.3, {0.4, 1e-6 * units::millidarcy});
        const Rock plain(tight.pores(), voxel_m);
        const auto without = permeabilities(plain, Axis::z);
        const auto with = permeabilities(tight, Axis::z);
        VERIFY_CLOSE(with[0], without[0], 1e-6);
        VERIFY_CLOSE(with[1], without[1], 1e-3);
        VERIFY_CLOSE(
            solve_stokes(tight.with({0.4, 0.2 * units::millidarcy}), Axis::z).permeability_m2,
            without[1], 0.02);
        // Its brine is then bound water.
        const double share = 1 - porosity(plain.pores()) / total_porosity(tight);
        const NetworkFlow bound =
            rock_flow(plain, Axis::z, {.bound_water = {share}, .for_table = true}).flow;
        const NetworkFlow flow = rock_flow(tight, Axis::z, {.for_table = true}).flow;
        QCOMPARE(flow.bound_water.share, 0.0);
        VERIFY_NEAR(flow.drainage.sw.back(), bound.drainage.sw.back(), 0.005);
        VERIFY_NEAR(flow.imbibition.sw.back(), bound.imbibition.sw.back(), 0.01);
        Index compared = 0;
        for (std::size_t row = 0; row < flow.drainage.sw.size(); ++row) {
            const double sw = flow.drainage.sw[row];
            if (1 - sw >= flow.breakthrough_sg.value_or(1)) { // the rows before are interpolated
                ++compared;
                for (const auto column : {&FlowCurves::krw, &FlowCurves::krg}) {
                    VERIFY_NEAR((flow.drainage.*column)[row],
                                drainage_value(bound.drainage, column, sw), 0.01);
                }
            }
        }
        QCOMPARE_GT(compared, 5);
    }

    void uniform_rock_has_the_curves_of_brooks_and_corey_and_the_trapping_of_land() {
        const FlowSettings settings{
            .micro = {.entry_pc_Pa = 5e4, .pore_size_index = 1.5, .land_c = 2}};
        const NetworkFlow flow = rock_flow(uniform(), Axis::z, settings).flow;
        VERIFY_CLOSE(flow.entry_pc_Pa, 5e4, 1e-6);
        for (const double sw : {0.2, 0.4, 0.6}) {
            VERIFY_CLOSE(drainage_value(flow.drainage, &FlowCurves::pc_Pa, sw),
                         5e4 * std::pow(sw, -1 / 1.5), 0.001);
            VERIFY_NEAR(drainage_value(flow.drainage, &FlowCurves::krw, sw),
                        std::pow(sw, 3 + 2 / 1.5), 0.005);
            VERIFY_NEAR(drainage_value(flow.drainage, &FlowCurves::krg, sw),
                        (1 - sw) * (1 - sw) * (1 - std::pow(sw, 1 + 2 / 1.5)), 0.001);
        }
        VERIFY_CLOSE(end_points(flow.drainage, flow.imbibition).land_c().value_or(0), 2.0, 0.01);
    }

    void the_phase_drains_only_past_its_entry_pressure_and_keeps_brine_flowing() {
        const Rock rock = pack(0.3);
        const double share = 1 - porosity(rock.pores()) / total_porosity(rock);
        FlowSettings settings{.fluids = {.max_pc_Pa = 9e4}, .micro = {.entry_pc_Pa = 1e5}};
        const NetworkFlow below = rock_flow(rock, Axis::z, settings).flow;
        VERIFY_NEAR(below.drainage.sw.back(), share, 0.02);
        // At least the flow through the grains alone, for which Maxwell's bound is too high.
        QCOMPARE_GT(below.drainage.krw.back() * below.permeability_m2, 3 * units::millidarcy);
        settings.fluids.max_pc_Pa = 2e5;
        VERIFY_NEAR(rock_flow(rock, Axis::z, settings).flow.drainage.sw.back(), share / 4, 0.02);
    }

    void a_plug_gives_the_porosity_and_its_mercury_the_rest() {
        const Rock rock = pack(0.2, {});
        const double pores = porosity(rock.pores());
        const double total = pores + 0.3 * (1 - pores);
        MercuryCurve mercury{{1e4}, {1}};
        for (int step = 0; step < 60; ++step) {
            const double multiple = std::pow(1.1, step);
            mercury.pressure_Pa.push_back(1e6 * multiple);
            mercury.wetting_saturation.push_back((1 - pores / total) * std::pow(multiple, -1.2));
        }
        FlowParameters asked;
        VERIFY_REFUSED("porosity of the microporous", operations::flow({"pack", rock}, asked));
        asked.settings.bound_water.total_porosity = total;
        VERIFY_REFUSED("permeability of the microporous", operations::flow({"pack", rock}, asked));
        asked.settings.bound_water.mercury = mercury;
        const FlowResult result = operations::flow({"pack", rock}, asked);
        const DarcyRock micro = result.micro.value_or(DarcyRock());
        VERIFY_CLOSE(micro.porosity, 0.3, 1e-9);
        VERIFY_CLOSE(micro.pore_size_index, 1.2, 0.01);
        VERIFY_CLOSE(micro.entry_radius_m, 2 * mercury_adhesion / 1e6, 0.01);
        VERIFY_NEAR(result.bound_water.value_or(1), 0, 1e-9);
    }

    void the_network_of_estaillades_is_near_stokes_brinkman_flow() {
        SKIP_WITHOUT_DATA();
        const Scan scan = read_scan(data_folder() / "data/volumes/estaillades_250_three_labels.tif",
                                    {Box{{50, 50, 50}, {146, 146, 146}}});
        const Rock rock(std::get<Array3<std::uint8_t>>(scan.samples), voxel_m,
                        {0.419, 9.86 * units::millidarcy});
        const auto [network, direct] = permeabilities(rock, Axis::z);
        VERIFY_CLOSE(network, direct, 0.25);
    }
};

} // namespace

QTEST_APPLESS_MAIN(MicroporousTest)
#include "microporous_test.moc"
