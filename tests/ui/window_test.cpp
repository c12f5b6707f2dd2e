#include "base/npy.h"
#include "base/random.h"
#include "base/text.h"
#include "base/units.h"
#include "io/logs/log_files.h"
#include "io/volumes/volume_files.h"
#include "operations/open_study.h"
#include "project/lineage.h"
#include "support/rocks.h"
#include "support/user.h"
#include "ui/grid/grid_canvas.h"
#include "ui/plots/curve_plot.h"
#include "ui/tasks/well.h"
#include "ui/widgets.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QProgressBar>
#include <QSlider>
#include <QTableWidget>
#include <QTreeWidget>

using namespace arenite;
using namespace arenite::testing;
using namespace arenite::ui;

namespace {

/// Pore is dark. Its file states no voxel size.
void write_grey(const Path& path, const PoreMask& pores) {
    Random random(1);
    Array3<double> grey(pores.shape());
    std::ranges::transform(pores.values(), grey.values().begin(), [&](std::uint8_t pore) {
        return (pore == 1 ? 60 : 160) + 8 * random.normal();
    });
    write_npy(path, grey);
}

void click_depth(User& user, double depth_m) {
    auto* track = user.find<CurvePlot>("porosity_track");
    QTest::mouseClick(track, Qt::LeftButton, {},
                      track->pixel_of({track->view().x.value(0.3), depth_m}));
}

void tick_first_label(User& user) {
    const auto* labels = user.find<QListWidget>("labels");
    QTest::mouseClick(labels->viewport(), Qt::LeftButton, {},
                      {10, labels->visualItemRect(labels->item(0)).center().y()});
}

class WindowTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

public:
    static void initMain() { prepare_for_tests(); }

private Q_SLOTS:
    void from_a_grey_scan_and_a_log_to_a_reopened_project() {
        const PoreMask pores = sphere_pack({64, 64, 192}, 11, 0.25, 1);
        write_grey(scratch_ / "grey.npy", pores);
        write_log(scratch_ / "well.las",
                  {"W", {100, 101, 102, 103}, {{"PHIT", "V/V", "", {0.2, 0.24, 0.24, 0.3}}}});
        User user;
        user.click("start_scan");
        user.name_file(scratch_ / "grey.npy");
        user.wait();
        VERIFY_NEAR(share_of(user.find("scan_preview"), is_blue), 0.15, 0.12);
        QVERIFY(user.text_of("import_outcome").startsWith("Porosity " + figure(porosity(pores))));
        QVERIFY(!user.find("import")->isEnabled() &&
                user.text_of("import_lacks").contains("voxel size"));
        user.type("voxel_um", "4");
        user.click("import");
        user.wait();
        QCOMPARE(user.current(ItemKind::scan).get<PackedRock>()->unpack().pores(), pores);

        user.drop(scratch_ / "well.las");
        user.wait();
        user.type("cells_zyx_z", "1");
        user.type("cells_zyx_y", "2");
        click_depth(user, 101.5);
        user.wait();
        const PorosityGrid made = user.grid();
        QCOMPARE(made.shape(), (Shape{1, 2, 4}));
        VERIFY_NEAR(mean_porosity(made), 0.24, 1e-3);

        user.go_to(PageId::porosity);
        QTest::mouseClick(
            user.find("grid_canvas"), Qt::LeftButton, {},
            user.find<GridCanvas>("grid_canvas")->square_of({0, 1, 2}).center().toPoint());
        QCOMPARE((user.grid()[Point{0, 1, 2}]), 0.28);
        user.trigger("undo");
        QCOMPARE(user.grid(), made);

        user.go_to(PageId::train);
        user.type("minutes", "0.1");
        user.click("train");
        user.wait();
        QVERIFY(!user.find<CurvePlot>("transformer_loss")->shown().curves.at(1).y.empty());
        QCOMPARE_GT(user.find<CurvePlot>("codebook_use")->shown().curves.at(0).y.at(0), 1);
        QCOMPARE_GT(share_of(user.find("training_sample"), is_blue), 0.02);

        user.go_to(PageId::generate);
        user.type("realisations", "2");
        user.click("generate");
        wait_until([&] { return user.window.findChild<QWidget*>("growing_rock")->isVisible(); });
        user.wait();
        user.go_to(PageId::check);
        user.click("check");
        user.wait();
        QCOMPARE(user.find<QTableWidget>("figures")->item(1, 0)->text(),
                 figure(mean_porosity(made)));
        QCOMPARE(user.find<CurvePlot>("k_plot")->shown().curves.at(0).y.size(), 2U);
        QVERIFY(user.find<CurvePlot>("s2_plot")->shown().title.contains("misfit"));

        user.go_to(PageId::exports);
        user.click("export_volume");
        user.name_file(scratch_ / "rock");
        user.wait();
        const Scan exported = read_scan(scratch_ / "rock.tif");
        VERIFY_NEAR(mean_misfit(cell_porosity(select_pores(exported, {})), made), 0, 1e-5);
        VERIFY_CLOSE(voxel_size(exported).value_or(0), 4e-6, 1e-9);

        user.trigger("save_project");
        user.name_file(scratch_ / "week");
        user.wait();
        User later;
        const auto* recent = later.find<QListWidget>("recent");
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {},
                          recent->visualItemRect(recent->item(0)).center());
        later.wait();
        QCOMPARE(later.project().items.size(), user.project().items.size());
        QVERIFY(later.find("export_volume")->isVisible());
        later.go_to(PageId::generate);
        later.wait();
        QCOMPARE_GT(share_of(later.find("slice_z"), is_blue), 0.03);
        QCOMPARE(later.find<QDoubleSpinBox>("seed")->value(),
                 static_cast<double>(
                     later.current(ItemKind::rock).origin.provenance.seed.value_or(9) + 1));
        later.go_to(PageId::check);
        QCOMPARE(later.find<QTableWidget>("figures")->item(1, 0)->text(),
                 figure(mean_porosity(made)));
    }

    void an_import_asks_for_what_the_file_leaves_open() {
        const PoreMask rock = noise({20, 100, 100}, 0.2, 1);
        const PoreMask solid = mask_where(rock.shape(), [&](Point at) {
            return rock[at] == 0 && std::hypot(at.y - 50, at.x - 50) < 45;
        });
        write_file(scratch_ / "plug.raw", bytes_of(solid.values()));
        User user;
        user.drop(scratch_ / "plug.raw");
        user.wait();
        QVERIFY(user.text_of("hint").contains("size and type"));
        for (const auto& [field, value] :
             {std::pair("shape_z", "21"), {"shape_y", "100"}, {"shape_x", "100"}}) {
            user.type(field, value);
        }
        user.wait();
        QVERIFY(user.text_of("hint").contains("200000"));
        user.type("shape_z", "20");
        user.wait();
        QCOMPARE(share_of(user.find("scan_preview"), is_blue), 0.0);
        tick_first_label(user);
        user.type("voxel_um", "2");
        user.click("import");
        QVERIFY(user.answer("use_box").contains("plug"));
        user.wait();
        user.click("import");
        user.wait();
        VERIFY_NEAR(user.current(ItemKind::scan).get<PackedRock>()->porosity(), 0.2, 0.01);
    }

    void a_crop_is_drawn_and_a_threshold_is_typed() {
        const PoreMask blocks = noise({16, 16, 16}, 0.3, 1);
        write_grey(scratch_ / "crop.npy",
                   mask_where(blocks.shape() * 4, [&](Point at) { return blocks[at / 4] == 1; }));
        User user;
        user.drop(scratch_ / "crop.npy");
        user.wait();
        QWidget* preview = user.find("scan_preview");
        user.drag(preview, preview->rect().center() + QPoint(3, 3), preview->rect().bottomRight());
        user.wait();
        user.type("threshold", "60");
        user.type("voxel_um", "2");
        user.click("import");
        user.wait();
        const auto scan = user.current(ItemKind::scan).get<PackedRock>();
        QCOMPARE(scan->shape(), (Shape{64, 32, 32}));
        // The threshold is the middle of the pores' greys.
        VERIFY_NEAR(scan->porosity(), porosity(blocks.crop({{0, 8, 8}, blocks.shape()})) / 2, 0.01);
    }

    void the_demo_study_runs_to_tables_and_goes_out_of_date() {
        User user;
        user.click("demo");
        user.wait();
        user.go_to(PageId::check);
        QCOMPARE(user.find<QTableWidget>("figures")->item(1, 0)->text(), "0.201");
        QVERIFY(user.find<CurvePlot>("k_plot")->shown().title.starts_with("k · difference"));
        user.go_to(PageId::well);
        for (const char* field :
             {"levels", "realisations", "cells_zyx_z", "cells_zyx_y", "cells_zyx_x"}) {
            user.type(field, "2");
        }
        click_depth(user, 1521.5);
        QVERIFY(user.answer("ok").contains("shale"));
        user.click("run_study");
        user.wait();
        QCOMPARE_GT(share_of(user.find<CurvePlot>("permeability_track"), is_blue), 0.005);
        user.click("study_notes");
        QVERIFY(user.answer("ok").contains("P10 is the low value"));
        user.go_to(PageId::exports);
        user.click("tables.inc");
        user.name_file(scratch_ / "tables");
        user.wait();
        QVERIFY(content_of(scratch_ / "tables.inc").contains("imbibition of Lower sand"));
        user.go_to(PageId::well);
        user.type("shale_cutoff", "60");
        user.type("seed", "1");
        user.wait();
        QVERIFY(user.text_of("zone_figures").startsWith("OUT OF DATE"));
        user.click("save_study");
        user.name_file(scratch_.path());
        user.wait();
        QCOMPARE(operations::open_study(scratch_ / "study.json").settings.conditioning.shale_cutoff,
                 60.0);
    }

    void a_key_takes_a_number_that_is_still_being_typed_and_a_repeat_is_no_realisation() {
        User user;
        user.window.bench().document.add(
            {make_item(ItemKind::grid, "cell", Grid(PorosityGrid({1, 1, 1}, 0.2)))});
        user.go_to(PageId::generate);
        user.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window));
        for (const char* seed : {"7", "7", "3"}) {
            auto* field = user.find<QDoubleSpinBox>("seed");
            field->setFocus();
            field->selectAll();
            QTest::keyClicks(field, seed);
            QTest::keyClick(field, Qt::Key_F5);
            user.wait();
            QCOMPARE(text("{}", user.current(ItemKind::rock).origin.provenance.seed.value_or(0)),
                     seed);
        }
        QCOMPARE(user.count_of(ItemKind::rock), 3);
        QCOMPARE(ensemble_of(user.project(), user.current(ItemKind::rock)).size(), 2U);
    }

    void a_check_takes_its_method_tension_and_bound_water_to_the_table() {
        const Scratch folder;
        write_file(folder / "hg.csv", "Pressure (bar),Sw\n0.1,1\n1,0.3\n3,0.3\n100,0\n");
        User user;
        user.add_scan(sphere_pack({40, 40, 40}, 7, 0.3, 1));
        user.go_to(PageId::check);
        user.choose("method", 1);
        user.type("pressure_MPa", "8");
        user.click("check");
        QVERIFY(
            user.answer("ok").contains("all three of “Pressure”, “Temperature” and “Salinity”"));
        user.type("temperature_C", "50");
        user.type("salinity_wt_pct", "5");
        user.click("mercury_file");
        user.name_file(folder / "hg.csv");
        user.click("check");
        user.wait();
        QVERIFY(user.text_of("check_warning").startsWith("The sample is too small"));
        const auto check = user.project().items.back().get<RockCheck>();
        const EndPoints found = end_points(check->drainage, check->imbibition);
        VERIFY_NEAR(found.largest, 0.7, 0.01);
        user.go_to(PageId::exports);
        user.click("export_tables");
        user.name_file(folder / "a.inc");
        user.wait();
        const std::string residual = text("residual gas {:.4f}", found.residual);
        const QString table = qt(content_of(folder / "a.inc")).replace("\n-- ", "");
        for (const char* words :
             {"pore morphology", "at 8 MPa", "from mercury", residual.c_str()}) {
            QVERIFY2(table.contains(words), words);
        }
    }

    void a_scan_is_measured_and_all_of_its_exports_are_written() {
        const Scratch folder;
        User user;
        user.add_scan(sphere_pack({40, 40, 40}, 7, 0.3, 1));
        user.go_to(PageId::check);
        for (const auto& [button, words] : {std::pair("morphology", "Euler number"),
                                            {"stokes", "Stokes flow, after"},
                                            {"subsamples", "Centred subsamples"}}) {
            user.click(button);
            user.wait();
            QVERIFY(user.find("report")->property("plainText").toString().contains(words));
        }
        user.click("check");
        user.wait();
        user.go_to(PageId::exports);
        for (const auto& [button, file, words] : {std::tuple("kr.csv", "kr.csv", "imbibition,"),
                                                  {"s2.csv", "s2.csv", "lag_um"},
                                                  {"export_tables", "a.inc", "\nSGOF\n"},
                                                  {"export_fluids", "a.vti", "ImageData"},
                                                  {"export_network", "a.vtp", "PolyData"},
                                                  {"export_json", "a.json", "k_mD"}}) {
            user.click(button);
            user.name_file(folder / file);
            user.wait();
            QVERIFY2(content_of(folder / file).contains(words), file);
        }
    }

    void a_field_is_emptied_to_get_its_default_back() {
        User user;
        user.add_scan(sphere_pack({30, 30, 30}, 6, 0.3, 1));
        user.go_to(PageId::check);
        user.type("advancing_deg", "10");
        auto* field = user.find<QDoubleSpinBox>("advancing_deg");
        field->selectAll();
        QTest::keyClick(field, Qt::Key_Delete);
        QTest::keyClick(field, Qt::Key_Return);
        user.click("check");
        user.wait();
        VERIFY_CLOSE(
            user.project().items.back().get<RockCheck>()->asked.settings.fluids.advancing_angle(),
            50 * units::degree, 1e-9);
    }

    void a_project_of_format_1_shows_each_of_its_results() {
        User user;
        user.window.open(Path(__FILE__).parent_path() / "../project/kept/format_1_results.arenite");
        user.wait();
        user.go_to(PageId::check);
        QVERIFY(user.text_of("check_warning").contains("earlier version"));
        QCOMPARE(user.find<CurvePlot>("kr_plot")->shown().curves.size(), 4U);
        int reports = 0;
        for (const Project project = user.project(); const Item& item : project.items) {
            user.window.bench().document.select(item.id);
            if (!report_of(*item.content).empty()) {
                QVERIFY(user.find("report")
                            ->property("plainText")
                            .toString()
                            .startsWith(qt(item.name)));
                ++reports;
            }
        }
        QCOMPARE(reports, 6);
        user.go_to(PageId::well);
        QCOMPARE_GT(share_of(user.find<CurvePlot>("permeability_track"), is_blue), 0.002);
        QVERIFY(user.text_of("zone_figures").startsWith("15."));
        QVERIFY(!user.window.isWindowModified());
    }

    void the_tree_renames_deletes_and_shows_names_as_text() {
        User user;
        user.add_scan(noise({4, 5, 6}, 0.5, 1));
        auto* tree = user.find<QTreeWidget>("project_tree");
        tree->currentItem()->setText(0, "<b>a</b>");
        user.wait();
        QVERIFY(user.find("properties")->property("plainText").toString().startsWith("<b>a</b>"));
        user.trigger("delete_item");
        QCOMPARE(user.count_of(ItemKind::scan), 0);
        user.trigger("undo");
        QCOMPARE(user.current(ItemKind::scan).name, "<b>a</b>");
    }

    void every_field_has_a_tooltip_and_theme_and_layout_are_remembered() {
        {
            User user;
            for (const QWidget* widget : user.window.findChildren<QWidget*>()) {
                const bool is_field =
                    widget->inherits("QDoubleSpinBox") || widget->inherits("QComboBox") ||
                    widget->inherits("QCheckBox") || widget->inherits("QPushButton") ||
                    widget->inherits("QSlider");
                QVERIFY2(!is_field || !widget->toolTip().isEmpty(),
                         qPrintable(widget->objectName()));
            }
            QCOMPARE_GT(
                share_of(&user.window, [](QColor colour) { return colour.lightness() > 200; }),
                0.8);
            QVERIFY(user.window.minimumSizeHint().width() <= 1366 &&
                    user.window.minimumSizeHint().height() <= 700);
            user.trigger("dark_theme");
            user.window.findChild<QWidget*>("Properties")->close();
            user.window.close();
            wait_until([&] { return !user.window.isVisible(); });
        }
        User later;
        QVERIFY(!later.window.findChild<QWidget*>("Properties")->isVisible());
        QCOMPARE_GT(share_of(&later.window, [](QColor colour) { return colour.lightness() < 90; }),
                    0.8);
        later.trigger("dark_theme");
    }
};

} // namespace

QTEST_MAIN(WindowTest)
#include "window_test.moc"
