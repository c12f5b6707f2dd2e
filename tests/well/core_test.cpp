#include "base/random.h"
#include "flow/curves/partial_drainage.h"
#include "flow/curves/two_phase.h"
#include "operations/import_core.h"
#include "support/testing.h"
#include "well/core_permeability.h"
#include "well/depth_match.h"
#include "well/kriging.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

/// 100 m of beds about a metre thick.
WellLog bedded_log() {
    WellLog log{"W", {}, {{"PHIT", "V/V"}}};
    Random random(3);
    double bed = 0;
    for (int sample = 0; sample < 1000; ++sample) {
        bed = 0.9 * bed + 0.017 * random.normal();
        log.depth_m.push_back(0.1 * sample);
        log.curves[0].values.push_back(0.18 + bed);
    }
    return log;
}

Path saved(const Scratch& folder, std::string_view content) {
    write_file(folder / "a.csv", content);
    return folder / "a.csv";
}

class CoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_filter_gives_what_the_kriging_equations_do() {
        Random random(1);
        const auto draw = [&](Index count) {
            Sites sites{{},
                        Eigen::MatrixXd::NullaryExpr(count, 2, [&] { return random.normal(); })};
            std::generate_n(std::back_inserter(sites.depth_m), count,
                            [&] { return std::round(40 * random.normal()) / 4; });
            std::ranges::sort(sites.depth_m);
            return sites;
        };
        const Sites known = draw(60);
        const Sites wanted = draw(25);
        const Eigen::VectorXd values =
            Eigen::VectorXd::NullaryExpr(60, [&] { return random.normal(); });
        const auto covariance = [](const Sites& a, const Sites& b) -> Eigen::MatrixXd {
            return a.guides * b.guides.transpose() +
                   Eigen::MatrixXd::NullaryExpr(
                       a.guides.rows(), b.guides.rows(), [&](Index i, Index j) {
                           const double lag = std::abs(a.depth_m[i] - b.depth_m[j]) / 1.5;
                           return 0.8 * 0.3 * (std::exp(-lag) + std::exp(-lag / 16));
                       });
        };
        const Eigen::LLT<Eigen::MatrixXd> system(covariance(known, known) +
                                                 0.8 * 0.4 * Eigen::MatrixXd::Identity(60, 60));
        const Eigen::MatrixXd between = covariance(wanted, known);
        const Eigen::VectorXd means = between * system.solve(values);
        const Eigen::MatrixXd errors =
            covariance(wanted, wanted) - between * system.solve(between.transpose());
        for (Index place = 0;
             const Estimate& estimate : Kriging(known, values, {1.5, 0.8, 0.6}).at(wanted)) {
            VERIFY_NEAR(estimate.mean, means[place], 1e-9);
            VERIFY_NEAR(estimate.variance, errors(place, place) + 0.8 * 0.4, 1e-9);
            ++place;
        }
    }

    void the_band_holds_four_in_five_unseen_plugs_data() {
        QTest::addColumn<double>("scatter");
        QTest::newRow("even rock") << 0.1;
        QTest::newRow("varied rock") << 0.9;
    }

    void the_band_holds_four_in_five_unseen_plugs() {
        QFETCH(const double, scatter);
        const WellLog log = bedded_log();
        Random random(2);
        std::vector<MeasuredRockSample> seen;
        std::vector<LoggedRock> unseen;
        std::vector<double> truths;
        double size = 0;
        for (std::size_t sample = 0; sample < log.depth_m.size(); ++sample) {
            const double porosity = log.curves[0].values[sample];
            size = 0.95 * size + 0.2 * scatter * random.normal();
            const LoggedRock rock{log.depth_m[sample], porosity, 1e5 * std::pow(porosity, 3)};
            const double k = std::pow(10, 18 * porosity - 2 + size + scatter * random.normal());
            if (sample / 30 % 2 == 0) {
                seen.push_back({rock, k});
            } else {
                unseen.push_back(rock);
                truths.push_back(k);
            }
        }
        const CorePermeability tied = tie_to_core(seen, unseen);
        double inside = 0;
        double squares = 0;
        for (std::size_t plug = 0; plug < truths.size(); ++plug) {
            inside +=
                truths[plug] >= tied.k_mD[plug][0] && truths[plug] <= tied.k_mD[plug][2] ? 1 : 0;
            squares += std::pow(std::log10(tied.k_mD[plug][1] / truths[plug]), 2);
        }
        const auto plugs = static_cast<double>(truths.size());
        VERIFY_NEAR(inside / plugs, 0.8, 0.08);
        VERIFY_CLOSE(tied.error.value_or(CrossValidation()).rms_decades, std::sqrt(squares / plugs),
                     0.2);
    }

    void few_or_close_ties_shift_a_log_and_never_flatten_it() {
        const WellLog log{"W", {1, 2, 3, 4}, {{"PHIT", "V/V", "", {0.21, 0.185, 0.22, 0.065}}}};
        const ConditionedLog well = condition(log, {.ties = {{1, 0.195}, {2, 0.195}, {3, 0.205}}});
        VERIFY_NEAR(well.porosity_at(4), 0.065 - 0.02 / 3, 1e-9);

        const auto rock = [](double depth_m, double porosity) {
            return LoggedRock{depth_m, porosity, 1e5 * std::pow(porosity, 3)};
        };
        const std::vector<LoggedRock> rocks{rock(1, 0.21), rock(2, 0.2), rock(3, 0.205),
                                            rock(4, 0.05)};
        const CorePermeability tied =
            tie_to_core({{rocks[0], 60}, {rocks[1], 110}, {rocks[2], 80}}, rocks);
        VERIFY_CLOSE(tied.k_mD[1][1], 80, 0.35);
        VERIFY_CLOSE(tied.k_mD[1][1] / tied.k_mD[3][1], 64, 0.2);
        QVERIFY(!tied.error && tied.k_mD[3][2] > 4 * tied.k_mD[3][0]);
    }

    void a_core_that_lies_too_high_is_shifted() {
        const WellLog log = bedded_log();
        Random random(4);
        Conditioning conditioning;
        for (std::size_t sample = 300; sample < 600; sample += 3) {
            conditioning.plugs.push_back(
                {log.depth_m[sample] - 1.6, log.curves[0].values[sample] + 0.02 * random.normal()});
        }
        const DepthMatch match =
            match_depths(condition(log, conditioning), conditioning).value_or(DepthMatch());
        QVERIFY(match.advised);
        VERIFY_NEAR(match.plug_shift_m, 1.6, 0.06);
        conditioning.plug_shift_m = 1.6;
        QVERIFY(!match_depths(condition(log, conditioning), conditioning).value_or(match).advised);
    }

    void a_laboratory_s_columns_are_found_or_asked_for() {
        const Scratch folder;
        const Path table = saved(
            folder,
            "Depth,Kair (D),K vert (D),Por (%),Sw\n100,0.5,0.1,20,30\n101,<0.001,,5,\n102,0,,4,\n");
        VERIFY_REFUSED("⟨plug_depth_unit⟩", operations::import_plugs({table}));
        const std::vector<Plug> plugs = operations::import_plugs({table, {"ft"}}).plugs;
        VERIFY_NEAR(plugs.at(0).depth_m, 30.48, 1e-9);
        QVERIFY(plugs[0].kh_mD == 500 && plugs[0].kv_mD == 100 && plugs[0].porosity == 0.2 &&
                plugs[0].sw == 0.3);
        QVERIFY(plugs.at(1).kh_mD == 1 && plugs.at(2).kh_mD == 1);
        saved(folder, "Depth (m),Kmax (mD),K90 (mD)\n1,5,4\n");
        VERIFY_REFUSED("⟨plug_k_curve⟩: Kmax, K90", operations::import_plugs({table}));
        QCOMPARE(
            operations::import_plugs({.file = table, .columns = {.kh = "k90"}}).plugs.at(0).kh_mD,
            4);
        saved(folder, "Depth (m),Perm\n1,2e-13\n");
        VERIFY_REFUSED("⟨plug_k_unit⟩", operations::import_plugs({table}));
    }

    void tops_make_the_zones_that_the_log_crosses() {
        const Scratch folder;
        const WellLog log{"B", {100, 400}};
        const Path table = saved(folder, "\xef\xbb\xbf"
                                         "Upper,10\nMiddle,150\nLower,300\nDeep,900\n");
        VERIFY_REFUSED("⟨tops_depth_unit⟩", operations::import_tops({table}, log, 0, "m"));
        std::vector<Zone> zones = operations::import_tops({table, "m"}, log, 0, "m");
        QVERIFY(zones.size() == 3 && zones[0].top_m == 100 && zones[0].base_m == 150 &&
                zones[2].has(400));
        saved(
            folder,
            "Well;Formation;Top TVD (ft);Top MD (ft);Base MD (ft)\nA;X;1;2;3\nB;Y;900;1000;1100\n");
        zones = operations::import_tops({table}, log, 0, "m");
        QVERIFY(zones.size() == 1 && zones[0].name == "Y");
        VERIFY_NEAR(zones[0].base_m - zones[0].top_m, 30.48, 1e-9);
        VERIFY_REFUSED("A, B", operations::import_tops({table, "", "C"}, log, 0, "m"));
    }

    void laboratory_curves_are_read_and_converted() {
        const Scratch folder;
        const Path table = saved(folder, "Pc (psi),Sw\n1,1\n2,0.5\n8,0.2\n");
        const MercuryCurve curve = operations::import_pc({table, "", {LabFluids::Pair::air_brine}});
        VERIFY_CLOSE(LabPc(curve, 0.036).at(0.5), 6894.757, 1e-6);
        saved(folder, "Sg (%),krg,krw\n30,0.1,0.2\n");
        const std::vector<KrPoint> points = operations::import_kr({table});
        QCOMPARE(points, (std::vector<KrPoint>{{0.7, 0.2, false}, {0.7, 0.1, true}}));
        VERIFY_NEAR(kr_misfit({{1, 0}, {0, 1}, {1, 0}, {0, 1}}, points, Process::drainage), 0.35,
                    1e-9);
        saved(folder, "phase,cycle,Sw,kr\nwater,both,0.4,0.1\ngas,imbibition,0.4,0.3\n");
        QCOMPARE(std::ranges::count(operations::import_kr({table}), Process::imbibition,
                                    &KrPoint::process),
                 2);
    }

    void drainage_that_ends_early_traps_by_land() {
        FlowCurves drainage{{1, 0.95, 0.6, 0.2}, {0, 1, 2, 10}, {1, 0.8, 0.2, 0}, {0, 0, 0.3, 1}};
        FlowCurves imbibition{{0.2, 0.4, 0.6}, {10, 1, 0.5}, {0, 0.1, 0.2}, {1, 0.4, 0}};
        end_drainage_at(2, drainage, imbibition);
        const EndPoints ends = end_points(drainage, imbibition);
        VERIFY_NEAR(ends.largest, 0.4, 1e-9);
        VERIFY_NEAR(ends.residual, 0.4 / (1 + 1.25 * 0.4), 1e-9);
        QVERIFY(imbibition.krg.front() == 0.3 && imbibition.krg.back() == 0);
    }
};

} // namespace

QTEST_APPLESS_MAIN(CoreTest)
#include "core_test.moc"
