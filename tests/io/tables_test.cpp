#include "base/random.h"
#include "base/units.h"
#include "base/well_log.h"
#include "flow/network/extraction.h"
#include "flow/network/network_flow.h"
#include "io/plot_scale.h"
#include "io/tables/mercury_file.h"
#include "io/tables/saturation_tables.h"
#include "io/tables/table_rows.h"
#include "support/rocks.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

std::string faults_of(const std::string& rows) {
    const std::vector<std::string> faults = check_tables("SGOF\n" + rows + "/\n");
    return faults.empty() ? "none" : faults.front();
}

void check_every_form(const SaturationRegion& region) {
    for (const char* keyword : {"SGOF", "SGWFN", "GSF", "SGFN"}) {
        for (const char* units : table_units) {
            const std::string deck = saturation_tables({region}, {keyword, units});
            QCOMPARE(check_tables(deck), std::vector<std::string>());
            QVERIFY(deck.contains(text("\n{}\n", keyword)));
        }
    }
}

void check_end_points(const NetworkFlow& flow) {
    const auto [drainage, imbibition] = table_rows(flow.drainage, flow.imbibition);
    const auto immobile = [](const TableRows& rows) {
        return std::ranges::find_if(rows, [](const TableRow& row) { return row.krg > 0; })[-1].sg;
    };
    const EndPoints points = end_points(flow.drainage, flow.imbibition);
    VERIFY_NEAR(immobile(drainage), points.critical, 3e-4);
    VERIFY_NEAR(immobile(imbibition), points.residual, 3e-4);
    VERIFY_NEAR(points.residual, flow.trapping.residual.back(), 1e-9);
    QVERIFY(drainage.size() <= max_table_rows);
    for (std::size_t row = 0; row < drainage.size(); ++row) {
        QCOMPARE(imbibition[row].sg, drainage[row].sg);
        QVERIFY(imbibition[row].krg <= drainage[row].krg &&
                imbibition[row].pc_Pa <= drainage[row].pc_Pa);
    }
}

class TablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void an_axis_holds_its_values_between_round_ticks() {
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            const double size = std::pow(10, 16 * random.uniform() - 8);
            const auto drawn = [&] {
                return trial % 2 == 0 ? size * random.normal()
                                      : size * std::exp(2 * random.normal());
            };
            Figure figure{.curves = {{"", {0, 1, 2, 3}, {drawn(), drawn(), gap, drawn()}}},
                          .logarithmic = trial % 2 == 1,
                          .from_zero = trial % 3 == 0};
            const PlotScale scale = y_scale(figure);
            for (const double value : figure.curves[0].y) {
                QVERIFY(std::isnan(value) || std::abs(scale.place(value) - 0.5) < 0.5001);
                QVERIFY(std::isnan(value) || std::abs(scale.value(scale.place(value)) - value) <
                                                 1e-9 * std::abs(scale.to - scale.from));
            }
            const std::vector<double> ticks = scale.ticks(6);
            QVERIFY(ticks.size() >= 2 && ticks.size() <= 8 && std::ranges::is_sorted(ticks));
            QVERIFY(scale.place(ticks.front()) > -1e-4 && scale.place(ticks.back()) < 1.0001);
        }
        QCOMPARE((PlotScale{3990, 3840}.ticks(4)), (std::vector<double>{3850, 3900, 3950}));
        QCOMPARE((PlotScale{1, 10, true}.ticks(6)), (std::vector<double>{1, 2, 5, 10}));
    }

    void the_validator_finds_what_flow_lets_pass() {
        QCOMPARE(faults_of("0 0 1 0\n0.5 0.2 0.1 0.1\n0.9 1 0 1\n"), "none");
        for (const char* rows :
             {"0 0 1 0\n0.5 0.6 0.1 0.1\n0.9 0.5 0 1\n", "0 0 1 0\n0.9 1.2 0 1\n",
              "0 0 1 0\n0.5 0.2 0.1 0.1\n0.5 1 0 1\n", "0.1 0 1 0\n0.9 1 0 1\n",
              "0 0.1 1 0\n0.9 1 0 1\n", "0 0 1 0\n0.9 1 0.1 1\n", "0 0 1 2\n0.9 1 0 1\n",
              "0 0 0.5 0\n0.5 0.2 0.6 0.1\n0.9 1 0 1\n", "0 0 1 0\n0.9 1 0\n"}) {
            QVERIFY2(faults_of(rows) != "none", rows);
        }
    }

    void any_curves_of_the_engine_give_a_valid_table() {
        Random random(1);
        int tables = 0;
        for (std::uint64_t trial = 0; trial < 1000; ++trial) {
            const Shape shape = point_at(random.below(24 * 24 * 24), {24, 24, 24}) + Point{6, 6, 6};
            const double porosity = 0.1 + 0.7 * random.uniform();
            const Rock rock(trial % 4 == 0
                                ? noise(shape, porosity, trial)
                                : sphere_pack(shape, 2 + 5 * random.uniform(), porosity, trial),
                            5e-6);
            const double receding = 80 * random.uniform() * units::degree;
            const Fluids fluids{0.01 + 0.05 * random.uniform(), receding,
                                std::lerp(receding, 89 * units::degree, random.uniform()),
                                std::pow(10, 3 + 4 * random.uniform())};
            const FlowSettings settings{.fluids = fluids,
                                        .box = trial % 3 == 0 ? MeasuredBox{0, 1} : MeasuredBox(),
                                        .for_table = true};
            const NetworkFlow flow = simulate_flow(extract_network(rock, Axis::z), settings);
            if (flow.percolates && flow.entry_pc_Pa <= fluids.max_pc_Pa) {
                check_every_form({"rock", flow.drainage, flow.imbibition});
                check_end_points(flow);
                ++tables;
            }
        }
        QCOMPARE_GT(tables, 500);
    }

    void a_mercury_curve_is_read_in_any_common_form() {
        const MercuryCurve clean{{1e5, 2e5, 4e5}, {1, 0.75, 0.25}};
        for (const char* content :
             {"Pressure (bar),Hg saturation\n1,0\n2,0.25\n4,0.75\n",
              "\xef\xbb\xbfPlug "
              "12\r\nSw;Pc\r\n%;MPa\r\n100;0,1\r\n75;0,2\r\n25;0,4\r\n40;0,1\r\nEnd of test\r\n",
              "Radius (um)\tpc_kPa\tIncremental saturation\tSaturation "
              "(%)\n2\t400\t50\t75\n4\t200\t25\t25\n7\t100\t0\t0\n"}) {
            QCOMPARE(parse_mercury(content), clean);
        }
        QCOMPARE(parse_mercury("1 1\n0.75 2\n0.25 4\n", "bar"), clean);
        VERIFY_REFUSED("no unit", parse_mercury("1 1\n0.75 2\n0.25 4\n"));
        VERIFY_REFUSED("line 3", parse_mercury("Pressure (psi),Saturation\n1,0\n2,25\n"));
        VERIFY_REFUSED("titles", parse_mercury("1 0\n2 25\n", "psi"));
    }

    void pressure_is_in_bar_or_psi_and_a_name_stays_a_comment() {
        const FlowCurves curves{{1, 0.5, 0.2}, {0, 1e4, 1e5}, {1, 0.1, 0}, {0, 0.3, 1}};
        const SaturationRegion region{"a\n/\nEND " + std::string(300, 'x'), curves, {}};
        const std::string metric = saturation_tables({region}, {"SGOF", "metric", false});
        QVERIFY(QString::fromStdString(metric).simplified().endsWith(
            "0.5000 0.3 0.1 0.1 0.8000 1 0 1 /"));
        QVERIFY(QString::fromStdString(saturation_tables({region}, {"SGOF", "field", false}))
                    .simplified()
                    .endsWith("0.8000 1 0 14.5038 /"));
        for (const QString& line : QString::fromStdString(metric).split('\n')) {
            QVERIFY(line.size() <= 132 && (line.startsWith("--") || !line.contains("END")));
        }
    }
};

} // namespace

QTEST_APPLESS_MAIN(TablesTest)
#include "tables_test.moc"
