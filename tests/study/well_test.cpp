#include "base/fields.h"
#include "base/installation.h"
#include "flow/curves/curve_fits.h"
#include "flow/curves/upscaling.h"
#include "io/logs/log_files.h"
#include "io/volumes/volume_files.h"
#include "operations/open_study.h"
#include "operations/run_study.h"
#include "operations/save_study.h"
#include "study/well/demo.h"
#include "study/well/permeability_trend.h"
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

    return study;
}

/// The folder of the small study's realisations, which every study of its model and cells shares.
Path realised() {
    static const Scratch folder;
    run_tasks(plan_study(small_study()), folder.path(), {}, {});
    return folder.path();
}

/// 20 m of sand, with `porosity` as a function of the depth below its top.
Study sand(const std::function<double(double)>& porosity) {
    Study study = small_study();
    study.log = {"W", {}, {{"PHIT", "V/V"}, {"GR", "gAPI"}}};
    for (int sample = 0; sample < 200; ++sample) {
        study.log.depth_m.push_back(1000 + sample / 10.0);
        study.log.curves[0].values.push_back(porosity(sample / 10.0));
        study.log.curves[1].values.push_back(30);
    }
    study.settings.zones = {{"Sand", 1000, 1020}};
    return study;
}

Study even_sand() {
    return sand([](double) { return 0.2; });
}

StudyResult result_of(const Study& study) {
    return operations::gather_study(study, realised());
}

double pc_at(const RegionResult& region, double sw) {
    return drainage_value(region.upscaled.drainage, &FlowCurves::pc_Pa, sw);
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
        QVERIFY(well.describe_calibration().contains("equal"));
    }

    void ties_calibrate_the_log() {
        const ConditionedLog well =
            condition(short_log(), {.ties = {{10, 0.15}, {11, 0.24}, {15, 0.06}}});
        VERIFY_NEAR(well.total.slope, 0.9, 1e-9);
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
        VERIFY_CLOSE(trend.at(0.18), 1e6 * std::pow(0.18, 4), 1e-4);
        VERIFY_CLOSE(trend.scatter(0.9) / trend.scatter(0.1), 4, 0.3);
        VERIFY_CLOSE(trend.at(0.3), 1e6 * std::pow(0.3, 4), 1e-4);
        QVERIFY(trend.at(0) > 0 && trend.at(0.03) < 1e6 * std::pow(0.03, 4));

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
        const FlowCurves both = capillary_limit({{1, 0.3, 900, coarse}, {2, 0.1, 50, fine}});
        VERIFY_NEAR(interpolate(both.pc_Pa, both.sw, 3000), (0.3 * 0.2 + 0.2) / 0.5, 0.01);
        VERIFY_NEAR(interpolate(both.pc_Pa, both.krg, 3000), 0.9, 0.01);
    }

    void a_study_resumes_and_does_not_depend_on_its_split() {
        const Study study = small_study();
        const StudyPlan plan = plan_study(study);
        const Scratch parts;
        const Path whole = realised();
        QCOMPARE(run_tasks(plan, parts.path(), {2, 3}, {}), 1);
        VERIFY_REFUSED("3 of the 4 realisations are missing",
                       operations::gather_study(study, parts.path()));

        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, run_tasks(plan, parts.path(), {}, {},
                                 Job([&](double done,
                                         const std::string&) { done > 0.4 && stop.request_stop(); },
                                     stop.get_token())));
        QCOMPARE(run_tasks(plan, parts.path(), {}, {}), 2);
        const StudyResult result = operations::gather_study(study, whole);
        const auto& files = result.files;
        QCOMPARE(operations::gather_study(study, parts.path()).files, files);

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
        QVERIFY(files.at("tables.inc").contains("Timur-Coates"));
        Study measured = study;
        measured.settings.bound_water = 0.3;
        VERIFY_NEAR(operations::gather_study(measured, whole).zones[0].bound_water.value_or(0), 0.3,
                    1e-9);
        for (const auto& [name, content] : files) {
            QVERIFY2(content.contains("Berea sandstone"), name.c_str());
        }
        QVERIFY(!files.at("report.html").contains("<i>") &&
                !files.at("report.html").contains("<b>log"));
        QVERIFY(!files.at("tables.inc").contains("\nEND") &&
                !files.at("levels.csv").contains("\n\"="));
    }

    void tighter_rock_never_raises_kv() {
        double before = std::numeric_limits<double>::infinity();
        for (const double streak : {0.2, 0.12, 0.065, 0.03, 0.0, -0.01}) {
            const ZoneResult zone = result_of(sand([&](double below) {
                                        return below >= 10 && below < 11 ? streak : 0.2;
                                    })).zones[0];
            QVERIFY(zone.kv_mD[1] > 0 && zone.kv_mD[1] <= before);
            VERIFY_NEAR(zone.metres.net_m, 20, 1e-9);
            before = zone.kv_mD[1];
        }
        QCOMPARE_LT(before, 1);
    }

    void every_metre_is_counted_and_every_zone_has_its_table() {
        Study study = sand([](double below) {
            return below < 2 ? gap : below < 5 ? -0.3 : below < 6 ? 0.7 : 0.2;
        });
        std::fill(study.log.curves[1].values.begin() + 160, study.log.curves[1].values.end(), 120);
        study.log.curves[1].values[100] = gap;
        study.settings.zones = {{"Seal", 1018, 1030}, {"Sand", 990, 1018}};
        const StudyResult result = result_of(study);
        const auto [net, shale, gaps, bad, beyond] = result.zones[1].metres;
        VERIFY_NEAR(net, 9.9, 1e-6);
        VERIFY_NEAR(shale, 2, 0.06);
        VERIFY_NEAR(bad, 3, 1e-6);
        VERIFY_NEAR(beyond, 1, 1e-6);
        VERIFY_NEAR(net + shale + gaps + bad + beyond, 28, 1e-6);
        QVERIFY(std::ranges::count(result.warnings, "unknown_rock", &Warning::kind) == 1);
        QVERIFY(result.files.at("tables.inc").contains("Table 2: drainage of Sand"));
        QCOMPARE(find_curve(result.permeability, "SATNUM").values[80], 2);
        QCOMPARE_GT(pc_at(result.zones[0], 0.99), 100 * pc_at(result.zones[1], 0.99));
    }

    void core_sets_the_pore_size_and_pc_follows() {
        Study study = even_sand();
        study.settings.bound_water = 0.1;
        const StudyResult own = result_of(study);
        for (int plug = 0; plug < 40; ++plug) {
            study.settings.conditioning.plugs.push_back(
                {1000.2 + 0.5 * plug, 0.2, own.zones[0].kh_mD[1] / 9, own.zones[0].kh_mD[1] / 90});
        }
        const StudyResult tied = operations::recalibrate_study(study, own).value_or(own);
        QCOMPARE(tied.files, result_of(study).files);
        VERIFY_CLOSE(tied.zones[0].kh_mD[1], own.zones[0].kh_mD[1] / 9, 0.01);
        VERIFY_CLOSE(tied.zones[0].kv_mD[1] / tied.zones[0].kh_mD[1], 0.1, 0.25);
        VERIFY_CLOSE(find_curve(tied.permeability, "PORE_SIZE").values[50], 1.0 / 3, 0.01);
        VERIFY_CLOSE(pc_at(tied.zones[0], 0.5), 3 * pc_at(own.zones[0], 0.5), 0.02);
        study.settings.seed = 1;
        QVERIFY(!operations::recalibrate_study(study, own));
    }

    void bound_water_comes_from_the_best_source_at_hand() {
        Study study = even_sand();
        const auto bound = [&] { return result_of(study).zones[0].bound_water.value_or(0); };
        const double correlated = bound();
        for (int plug = 0; plug < 9; ++plug) {
            study.settings.conditioning.plugs.push_back({.depth_m = 1001.0 + plug, .sw = 0.95});
        }
        QCOMPARE(bound(), correlated); // an aquifer's plugs say nothing of it
        study.settings.lab_curves = {
            {.pc = MercuryCurve{{1e4, 2e4, 4e4, 1e5, 1e8}, {1, 0.6, 0.4, 0.25, 0.25}}}};
        VERIFY_NEAR(bound(), 0.25, 1e-6);
        // Mercury's σ cos θ is 371.5 mN/m, and that of the study's fluids is 30.
        VERIFY_CLOSE(pc_at(result_of(study).zones[0], 0.5), 3e4 * 30 / 371.5, 0.02);
        for (Plug& plug : study.settings.conditioning.plugs) {
            plug.sw = 0.3;
        }
        VERIFY_NEAR(bound(), 0.3, 1e-6);
        study.settings.conditioning.ties = {{1005, 0.17, true}};
        VERIFY_NEAR(bound(), 0.15, 1e-6);
    }

    void a_varied_zone_splits_into_rock_types() {
        Study study = sand([](double below) { return below < 5 ? 0.1 : 0.25; });
        study.settings.zones[0].rock_types = 3;
        const StudyResult result = result_of(study);
        const std::vector<RegionResult>& types = result.zones[0].rock_types;
        QCOMPARE(types.size(), 2U);
        VERIFY_NEAR(types[1].metres.net_m, 5, 0.06);
        QCOMPARE_GT(pc_at(types[1], 0.6), 2 * pc_at(types[0], 0.6));
        const std::vector<double>& satnums = find_curve(result.permeability, "SATNUM").values;
        QVERIFY(satnums[10] == 3 && satnums[100] == 2);
        QVERIFY(result.files.at("tables.inc").contains("TABDIMS 6 1"));
    }

    void the_files_are_plain_las_and_none_is_stale() {
        Study study = sand([](double below) { return below / 100; });
        study.log.well = "Åsgard";
        study.log.uwi = "0012";
        const Scratch folder;
        operations::write_study(result_of(study), folder.path());
        const std::string las = content_of(folder / "permeability.las");
        QVERIFY(std::ranges::all_of(las, [](char letter) { return letter > 0; }));
        QVERIFY(las.find_first_of("eE", las.find("~ASCII")) == std::string::npos);
        QCOMPARE(read_log(folder / "permeability.las").log.uwi, "0012");
        study.settings.tables.keyword = "CSV";
        operations::write_study(result_of(study), folder.path());
        QVERIFY(exists(folder / "tables.csv") && !exists(folder / "tables.inc"));
        for (const char* json : {R"({"cells_zyx": [1.9,1,1,7]})", R"({"cells_zyx": [1.9,1,1]})"}) {
            VERIFY_REFUSED("cells_zyx", from_json<StudySettings>(json));
        }
        VERIFY_REFUSED("seed", from_json<StudySettings>(R"({"seed": -1})"));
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
        QCOMPARE(key_with([](StudySettings& other) { other.fluids.given_tension = 0.05; }), usual);
        QVERIFY(key_with([](StudySettings& other) { other.fluids.receding_angle = 0.1; }) != usual);
        QCOMPARE(key_with([](StudySettings& other) { other.draft = true; }), usual);
        QCOMPARE(key_with([](StudySettings& other) { other.conditioning.ties = {{1510, 0.1}}; }),
                 usual);
        QVERIFY(key_with([](StudySettings& other) { other.cells.z = 1; }) != usual);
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
