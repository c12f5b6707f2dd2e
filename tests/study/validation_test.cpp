#include "base/fields.h"
#include "generator/generate.h"
#include "morphology/convexity.h"
#include "operations/train.h"
#include "operations/validate.h"
#include "study/rock/summary.h"
#include "study/validation/artefacts.h"
#include "study/validation/baselines.h"
#include "study/validation/judgement.h"
#include "support/rocks.h"
#include "support/small_model.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

class ValidationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pasted_cells_show_seams_and_whole_rock_does_not() {
        const PoreMask whole = sphere_pack({192, 192, 192}, 5, 0.3, 1);
        VERIFY_NEAR(seam_score(whole, 64), 1, 0.05);
        const PoreMask pasted =
            mask_where(whole.shape(), [&](Point at) { return whole[at - at / 64 * 64] == 1; });
        QCOMPARE_GT(seam_score(pasted, 64), 3);
    }

    void a_turned_copy_is_found_and_new_rock_is_not() {
        const PoreMask source = sphere_pack({80, 80, 80}, 7, 0.25, 1);
        const PoreMask copy = mask_where({48, 48, 48}, [&](Point at) {
            return source[Point{70 - at.z, at.x + 3, at.y + 8}] == 1;
        });
        const std::vector<double> copied = closest_matches(copy, source);
        QCOMPARE(copied.size(), 24U);
        QCOMPARE_GT(std::ranges::min(copied), std::ranges::max(closest_matches(
                                                  sphere_pack({48, 48, 48}, 7, 0.25, 2), source)));
        QCOMPARE_GT(std::ranges::max(copied), 0.8);
    }

    void the_gaussian_baseline_has_the_rocks_s2_and_grid() {
        const Rock rock(sphere_pack({128, 128, 128}, 9, 0.25, 1), 1e-6);
        const RockSummary real = summarise(rock);
        const PorosityGrid grid = cell_porosity(rock.pores());
        const Rock field(gaussian_rock(real, grid, 0), 1e-6);
        VERIFY_NEAR(mean_misfit(grid, cell_porosity(field.pores())), 0, 1e-5);
        VERIFY_NEAR(seam_score(field.pores(), 64), 1, 0.15);
        const RockSummary made = summarise(field);
        for (int lag = 0; lag < 24; ++lag) {
            VERIFY_NEAR(made.s2.radial[lag], real.s2.radial[lag], 0.012);
        }
        // Spheres of diameter d give φ³ d² / (180 (1 − φ)²).
        VERIFY_CLOSE(kozeny_carman(0.4, 6 * 0.6 / 1e-3), 0.064e-6 / (180 * 0.36), 1e-12);
    }

    void balls_are_convex_and_round_pores_are_not() {
        const auto in_ball = [](Point at) {
            return std::hypot(static_cast<double>(at.z % 32) - 15.3,
                              static_cast<double>(at.y % 32) - 15.6,
                              static_cast<double>(at.x % 32) - 15.1) < 10;
        };
        QCOMPARE_GT(
            grain_convexity(mask_where({64, 64, 64}, [&](Point at) { return !in_ball(at); })),
            0.95);
        QCOMPARE(grain_convexity(mask_where({64, 64, 64}, in_ball)), 0.0);
    }

    void a_verdict_weighs_the_error_against_chance() {
        const RockSummary scan = summarise(Rock(sphere_pack({64, 64, 64}, 6, 0.3, 1), 1e-6));
        const auto with_k = [&](const std::vector<double>& factors) {
            std::vector rocks(factors.size(), scan);
            for (std::size_t rock = 0; rock < rocks.size(); ++rock) {
                rocks[rock].permeability_m2 *= factors[rock];
            }
            return rocks;
        };
        const auto alike = with_k({0.95, 1.05, 1, 1});
        const auto unlike = with_k({0.3, 1.7, 0.4, 1.6});
        QCOMPARE(judge(scan, alike, with_k({0.9, 0.95})).outcome, "fit for flow");
        const Verdict low = judge(scan, alike, with_k({0.5, 0.55}));
        QCOMPARE(low.outcome, "train longer");
        QVERIFY(low.advice.contains("error in k."));
        QCOMPARE(judge(scan, unlike, with_k({0.5, 0.55})).outcome, "scan too small");
        QCOMPARE(judge(scan, unlike, with_k({0.99, 1.01})).outcome, "scan too small");
        QCOMPARE(judge(with_k({0})[0], alike, alike).outcome, "scan too small");
    }

    void a_model_carries_its_verdict_to_its_rock() {
        const Scratch scratch;
        const auto trained =
            operations::train(small_scans(), {small_training(2)}, scratch / "model");
        const Model model = load_model(scratch / "model");
        QVERIFY(!model.verdict.empty() && model.verdict.outcome != Verdict::fit);
        const GenerationReport report =
            generate(model, PorosityGrid({1, 1, 1}, model.cells.mean)).report;
        QCOMPARE(report.provenance.verdict, model.verdict.outcome);
        QVERIFY(report.warnings == trained.warnings && !report.warnings.empty());
    }

    void the_report_is_whole_and_keeps_names_as_text() {
        TrainingOptions options = small_training(400);
        options.credits = "<script>alert(1)</script>";
        NamedRock scan = small_scans()[0];
        const Model model = train({scan}, options);
        scan.name = "a<b>&\"c";
        const Validation validation = operations::validate(model, scan, {.realisations = 2});
        QVERIFY(validation.trained_on_scan);
        QCOMPARE_GT(validation.round_trip_iou, 0.5);
        QCOMPARE(validation.scan_cells.porosity[1], cell_porosity(scan.rock.pores())[1]);
        QCOMPARE(validation.realisations.at(1).seed, 1U);
        QCOMPARE(validation.rows.at("kr_gap").scan, 0.0);
        QVERIFY(!to_json(validation).contains("null"));

        const QString page = QString::fromStdString(validation.files.at("report.html"));
        QCOMPARE(page.count("<svg"), 8);
        QVERIFY(page.contains("a&#60;b&#62;&#38;&#34;c"));
        for (const char* forbidden : {"<script", "nan", "src=", "href="}) {
            QVERIFY2(!page.contains(forbidden), forbidden);
        }
        scan.rock = Rock(scan.rock.labels(), 3e-6);
        VERIFY_REFUSED("3 µm", operations::validate(model, scan));
    }
};

} // namespace

QTEST_APPLESS_MAIN(ValidationTest)
#include "validation_test.moc"
