#include "base/fields.h"
#include "base/random.h"
#include "base/units.h"
#include "flow/network/extraction.h"
#include "flow/network/network_flow.h"
#include "flow/network/statoil.h"
#include "support/real_rock.h"
#include "support/rocks.h"
#include "support/testing.h"

#include <numbers>

using namespace arenite;
using namespace arenite::testing;

namespace {

class StatoilTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    Path prefix_ = scratch_ / "net";

    /// One pore between two throats, all 10 µm in radius, across a 1 mm cube.
    void write_tube(const std::string& shape_factor) {
        const auto [node1, node2, link1, link2] = statoil_files(prefix_);
        write_file(node1, "1 1e-3 1e-3 1e-3\r\n1 5e-4 5e-4 5e-4 2 -1 0 1 1 1 2\r\n");
        write_file(node2, "1 1e-13 1e-5 " + shape_factor + " 0\n");
        write_file(link1, "2\n1 -1 1 1e-5 " + shape_factor + " 5e-4\n\n2 1 0 1e-5 " + shape_factor +
                              " 5e-4");
        write_file(link2, "1 -1 1 9 1e-4 4e-4 1e-13 0\n2 1 0 1e-4 9 4e-4 1e-13 0\n");
    }

private Q_SLOTS:
    void a_round_tube_meets_its_closed_forms() {
        write_tube("0.0796");
        const NetworkFlow flow = simulate_flow(read_statoil(prefix_));
        VERIFY_CLOSE(flow.permeability_m2, std::numbers::pi * 1e-20 / 8 / 1e-6, 1e-9);
        VERIFY_CLOSE(flow.drainage.pc_Pa.back(), 6000, 1e-9);
        // With no corners, the water is gone and cannot be cut off.
        QVERIFY(flow.drainage.sw.back() == 0 && flow.drainage.krw.back() == 0);
        QCOMPARE(flow.imbibition.sw.back(), 1.0);
    }

    void a_square_tube_keeps_water_in_its_corners() {
        write_tube("0.0625");
        const FlowCurves curves =
            simulate_flow(read_statoil(prefix_), {.fluids = {.max_pc_Pa = 3e4}, .box = {0, 1}})
                .drainage;
        // Four corners hold (4 − π) r², where r = σ / Pc = 1 µm, of a section of 400 µm².
        VERIFY_CLOSE(curves.sw.back(), (4 - std::numbers::pi) / 400, 1e-9);
        VERIFY_CLOSE(curves.pc_Pa[1], 3000 * (1 + std::sqrt(std::numbers::pi) / 2), 1e-9);
        QVERIFY(curves.krw.back() > 0);
    }

    void an_export_flows_as_its_source() {
        PoreNetwork source =
            extract_network(Rock(sphere_pack({40, 50, 60}, 5, 0.3, 1), 3e-6), Axis::y);
        write_statoil(prefix_, source);
        source.thickness.clear(); // the format has no place for the voxels' corners
        const NetworkFlow before = simulate_flow(source);
        const NetworkFlow after = simulate_flow(read_statoil(prefix_));
        VERIFY_CLOSE(after.permeability_m2, before.permeability_m2, 1e-6);
        VERIFY_CLOSE(after.drainage.sw.back(), before.drainage.sw.back(), 1e-6);
    }

    void faults_are_named_with_their_line() {
        write_tube("0");
        VERIFY_REFUSED("node2.dat\", line 1: the shape factor", read_statoil(prefix_));
        write_tube("0.03");
        write_file(statoil_files(prefix_)[2], "2000000000\n1 -1 7 1e-5 0.03 5e-4\n");
        VERIFY_REFUSED("line 2: there is no pore 7", read_statoil(prefix_));
        VERIFY_REFUSED("No such file", read_statoil(scratch_ / "absent"));
    }

    void damaged_files_are_refused_or_give_finite_results() {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            write_tube("0.03");
            const Path file = statoil_files(prefix_)[random.below(4)];
            std::string content = content_of(file);
            content[random.below(std::ssize(content))] = "0129-e. \n"[random.below(9)];
            write_file(file, content);
            NetworkFlow flow;
            refusal_of([&] { flow = simulate_flow(read_statoil(prefix_)); });
            QVERIFY2(std::isfinite(flow.permeability_m2) &&
                         !(to_json(flow.drainage) + to_json(flow.imbibition)).contains("null"),
                     content.c_str());
        }
    }

    void bereas_network_agrees_with_pnflow() {
        SKIP_WITHOUT_DATA();
        const Json peer = reference_of("berea_400")["pnextract_pnflow"];
        const NetworkFlow flow = simulate_flow(
            read_statoil(data_folder() / "data/networks/berea_pnextract/berea"), {.box = {0, 1}});
        VERIFY_CLOSE(flow.permeability_m2 / units::millidarcy, peer["k_mD"].get<double>(), 0.01);
        VERIFY_CLOSE(flow.formation_factor.value_or(0), peer["formation_factor"].get<double>(),
                     0.01);
        const auto expected = from_json<FlowCurves>(peer["drainage"].dump());
        const FlowCurves& found = flow.drainage;
        for (std::size_t row = 0; row < expected.sw.size(); ++row) {
            VERIFY_NEAR(drainage_value(found, &FlowCurves::krw, expected.sw[row]),
                        expected.krw[row], 0.05);
            VERIFY_NEAR(drainage_value(found, &FlowCurves::krg, expected.sw[row]),
                        expected.krg[row], 0.05);
        }
        VERIFY_NEAR(flow.trapping.residual.back(), 0.216, 0.05);
    }
};

} // namespace

QTEST_APPLESS_MAIN(StatoilTest)
#include "statoil_test.moc"
