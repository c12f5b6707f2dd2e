#include "base/fields.h"
#include "base/installation.h"
#include "flow/curves/curve_fits.h"
#include "flow/curves/upscaling.h"
#include "io/logs/log_files.h"
#include "io/volumes/volume_files.h"
#include "operations/open_study.h"
#include "operations/save_study.h"
#include "study/well/demo.h"
#include "study/well/gathering.h"
#include "study/well/study_files.h"
#include "support/rocks.h"
#include "support/testing.h"

#include <nlohmann/json.hpp>

using namespace arenite;
using namespace arenite::testing;

namespace {

WellLog short_log() {
    return {"W",
            {10, 11, 12, 13, 14, 15},
            {{"PHIT", "%", "", {20, 30, gap, 25, -3, 10}},
             {"GR", "gAPI", "", {30, 30, 30, 120, 30, 30}}}};
}

Study small_study() {
    const auto model = std::make_shared<const Model>(load_model(starter_model_path()));
    Study study{demo_study(), "<b>log</b>", demo_log(*model), {{"starter", model}}};
    study.settings.zones[0].name = "=A1 <i>\nEND";
    study.settings.levels = study.settings.realisations = 2;
    study.settings.cells = {2, 2, 2};
    study.settings.draft = true;
    return study;
}

class WellTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void only_reservoir_rock_has_a_porosity() {
        const ConditionedLog well =
            condition(short_log(), {.depth_shift_m = 100, .shale_curve = "gr", .shale_cutoff = 75});
        VERIFY_NEAR(well.porosity_at(110), 0.2, 1e-12);
        VERIFY_REFUSED("gap", std::ignore = well.porosity_at(112));
        VERIFY_REFUSED("shale", std::ignore = well.porosity_at(113));
        VERIFY_REFUSED("-0.03", std::ignore = well.porosity_at(114));
        VERIFY_REFUSED("110", std::ignore = well.porosity_at(10));
        QVERIFY(well.calibration.describe().find("equal") != std::string::npos);
    }

    void ties_calibrate_the_log() {
        const ConditionedLog well =
            condition(short_log(), {.ties = {{10, 0.15}, {11, 0.24}, {15, 0.06}}});
        VERIFY_NEAR(well.calibration.slope, 0.9, 1e-9);
        VERIFY_NEAR(well.porosity_at(13), 0.195, 1e-9);
    }

    void a_power_law_and_corey_curves_are_found_again() {
        const std::vector levels{0.1, 0.15, 0.2, 0.25};
        std::vector<std::vector<double>> k;
        for (const double level : levels) {
            const double median = 1e6 * std::pow(level, 4);
            k.push_back({median / 2, median, median * 2});
        }
        const PermeabilityTrend trend(levels, k);
        VERIFY_CLOSE(trend.at(0.18, 0.5), 1e6 * std::pow(0.18, 4), 1e-6);
        VERIFY_CLOSE(trend.at(0.18, 0.9) / trend.at(0.18, 0.1), 4, 0.3);

        FlowCurves curves;
        for (int step = 0; step <= 20; ++step) {
            curves.sw.push_back(1 - 0.04 * step);
            curves.pc_Pa.push_back(100 * step);
            curves.krw.push_back(std::pow(1 - step / 20.0, 4));
            curves.krg.push_back(0.9 * std::pow(step / 20.0, 1.5));
        }
        const CurveFit fit = fit_curves(curves);
        VERIFY_NEAR(fit.water.corey, 4, 0.01);
        VERIFY_NEAR(fit.gas.corey, 1.5, 0.01);
        VERIFY_NEAR(fit.gas.let_at(0.5), curves.krg[10], 0.01);
    }

    void beds_at_one_pc_are_weighted_by_pore_volume_and_by_kh() {
        const FlowCurves coarse{{1, 0.2, 0.2}, {0, 1000, 9000}, {1, 0, 0}, {0, 1, 1}};
        const FlowCurves fine{{1, 1, 0.2}, {0, 5000, 9000}, {1, 1, 0}, {0, 0, 1}};
        const FlowCurves both =
            capillary_limit({{1, 0.3, 0.3, 900, coarse}, {2, 0.1, 0.1, 50, fine}});
        VERIFY_NEAR(interpolate(both.pc_Pa, both.sw, 3000), (0.3 * 0.2 + 0.2) / 0.5, 0.01);
        VERIFY_NEAR(interpolate(both.pc_Pa, both.krg, 3000), 0.9, 0.01);
    }

    void a_study_resumes_and_does_not_depend_on_its_split() {
        const StudyPlan plan = plan_study(small_study());
        const Scratch whole;
        const Scratch parts;
        QCOMPARE(run_tasks(plan, whole.path(), {}, {}), 8);
        QCOMPARE(run_tasks(plan, parts.path(), {2, 3}, {}), 2);
        const StudyResult unfinished = gather(plan, load_outcomes(plan, parts.path()));
        QCOMPARE(unfinished.zones[0].levels[0].failed, 2);

        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            run_tasks(
                plan, parts.path(), {}, {},
                Job([&](double done, const std::string&) { done > 0.55 && stop.request_stop(); },
                    stop.get_token())));
        QCOMPARE(run_tasks(plan, parts.path(), {}, {}), 3);
        const StudyResult result = gather(plan, load_outcomes(plan, whole.path()));
        const auto files = study_files(plan, result);
        QCOMPARE(study_files(plan, gather(plan, load_outcomes(plan, parts.path()))), files);

        // k is left empty in the shales, and is higher in the more porous sand.
        const WellLog log = to_well_log(parse_las(files.at("permeability.las"))).log;
        const std::vector<double>& k = find_curve(log, "PERM").values;
        for (std::size_t sample = 0; sample < k.size(); ++sample) {
            const double depth = log.depth_m[sample];
            QCOMPARE(k[sample] >= 0,
                     (depth >= 1504 && depth < 1519) || (depth >= 1523 && depth < 1537));
        }
        QCOMPARE_GT(result.zones[0].kh_mD[1], result.zones[1].kh_mD[1]);
        // With no ties, the tables still count bound water, and say where it comes from.
        const ZoneResult& zone = result.zones[0];
        QVERIFY(zone.bound_water.value_or(0) > 0.03 &&
                std::ranges::min(zone.upscaled.drainage.sw) >= zone.bound_water);
        QVERIFY(files.at("tables.inc").find("Timur-Coates") != std::string::npos);
        StudyPlan measured = plan;
        measured.settings.bound_water = 0.3;
        VERIFY_NEAR(
            gather(measured, load_outcomes(plan, whole.path())).zones[0].bound_water.value_or(0),
            0.3, 1e-9);
        QVERIFY(files.at("report.html").find("<i>") == std::string::npos &&
                files.at("report.html").find("<b>log") == std::string::npos);
        QVERIFY(files.at("tables.inc").find("\nEND") == std::string::npos &&
                files.at("levels.csv").find("\n\"=") == std::string::npos);
    }

    void a_saved_study_loads_and_a_misspelt_key_is_named() {
        const Scratch folder;
        Study study = small_study();
        study.log.well = "15/9-F-1";
        operations::save_study(study, folder.path());
        const Path file = folder / "study.json";
        QCOMPARE(operations::open_study(file).log.well, study.log.well);
        QCOMPARE(plan_study(operations::open_study(file)).tasks.back().fingerprint,
                 plan_study(study).tasks.back().fingerprint);
        VERIFY_REFUSED("\"level\"",
                       from_json<StudySettings>(R"({"level": 3})", Fields::UnknownKeys::refused));
        Study overlapping = study;
        overlapping.settings.zones[1].top_m = 1510;
        VERIFY_REFUSED("overlap", plan_study(overlapping));
    }

    void a_realisation_is_computed_again_only_if_its_rock_or_fluids_change() {
        const auto key_with = [](const std::function<void(StudySettings&)>& change) {
            Study study = small_study();
            change(study.settings);
            return plan_study(study).tasks.front().fingerprint;
        };
        const std::string usual = key_with([](StudySettings&) {});
        QCOMPARE(key_with([](StudySettings& other) { other.tables.units = "field"; }), usual);
        QCOMPARE(key_with([](StudySettings& other) { other.realisations = 9; }), usual);
        QCOMPARE(key_with([](StudySettings& other) { other.fluids.given_tension = 0.03; }), usual);
        QVERIFY(key_with([](StudySettings& other) { other.fluids.receding_angle = 0.1; }) != usual);
        QVERIFY(key_with([](StudySettings& other) { other.draft = false; }) != usual);
    }

    void a_tie_scan_that_is_mostly_pore_draws_a_warning() {
        const Scratch folder;
        operations::save_study(small_study(), folder.path());
        const PoreMask pores = noise({8, 8, 8}, 0.2, 1);
        write_volume(pores, {pores.shape()}, *volume_sink(folder / "plug.npy"));
        using Json = nlohmann::json;
        Json json = Json::parse(read_file(folder / "study.json", 1'000'000));
        json["ties"] = Json::array({{{"depth_m", 1510}, {"scan", "plug.npy"}, {"pore", 0}}});
        write_file(folder / "study.json", json.dump());
        QVERIFY(operations::open_study(folder / "study.json")
                    .warnings.lines()
                    .at(0)
                    .starts_with("plug.npy: The porosity"));
    }
};

} // namespace

QTEST_APPLESS_MAIN(WellTest)
#include "well_test.moc"
