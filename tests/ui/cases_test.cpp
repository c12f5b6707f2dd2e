#include "base/units.h"
#include "operations/check.h"
#include "project/content.h"
#include "support/command.h"
#include "support/rocks.h"
#include "support/user.h"
#include "ui/grid/grid_canvas.h"
#include "ui/plots/curve_plot.h"
#include "ui/widgets.h"

#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QSettings>
#include <QTableWidget>
#include <QThread>
#include <QTreeWidget>

using namespace arenite;
using namespace arenite::testing;
using namespace arenite::ui;

namespace {

QPoint place_in_tree(User& user, const std::string& name) {
    auto* tree = user.find<QTreeWidget>("project_tree");
    QTreeWidgetItem* row =
        tree->findItems(qt(name), Qt::MatchExactly | Qt::MatchRecursive).value(0);
    if (row == nullptr) {
        throw std::runtime_error("The tree has no " + name);
    }
    tree->scrollToItem(row);
    return tree->visualItemRect(row).center();
}

void click_in_tree(User& user, const std::string& name, Qt::KeyboardModifiers keys = {}) {
    QTest::mouseClick(user.find<QTreeWidget>("project_tree")->viewport(), Qt::LeftButton, keys,
                      place_in_tree(user, name));
    user.wait();
}

void open_in_tree(User& user, const std::string& name) {
    click_in_tree(user, name);
    QTest::mouseDClick(user.find<QTreeWidget>("project_tree")->viewport(), Qt::LeftButton, {},
                       place_in_tree(user, name));
    user.wait();
}

void press(User& user, const QString& button) {
    user.click(button);
    user.wait();
}

void add_grid(User& user, const PorosityGrid& cells) {
    user.window.bench().document.add({make_item(ItemKind::grid, "Grid", Grid(cells))});
}

/// What the shell prints as JSON for the command on the clipboard.
Json run_copied(const Path& folder) {
    QProcess shell;
    shell.setWorkingDirectory(folder.c_str());
    shell.start("sh", {"-c", QApplication::applicationDirPath() + '/' +
                                 QApplication::clipboard()->text() + " --json"});
    shell.waitForFinished(-1);
    if (shell.exitCode() != 0) {
        throw std::runtime_error(QApplication::clipboard()->text().toStdString() + ": " +
                                 shell.readAllStandardError().toStdString());
    }
    return Json::parse(shell.readAllStandardOutput().toStdString());
}

class CasesTest : public QObject {
    Q_OBJECT

    const PoreMask pores_ = sphere_pack({64, 64, 64}, 7, 0.3, 1);

public:
    static void initMain() { prepare_for_tests(); }

private Q_SLOTS:
    void an_older_check_opens_with_its_own_numbers_and_settings() {
        User user;
        user.add_scan(pores_);
        user.go_to(PageId::check);
        user.type("advancing_deg", "80");
        press(user, "check");
        const auto residual = [&] {
            return user.find<QTableWidget>("figures")->item(0, 6)->text();
        };
        const QString older = residual();
        user.choose("axis", 2);
        user.type("advancing_deg", "20");
        press(user, "check");
        QVERIFY(residual() != older);
        open_in_tree(user, "Check of Scan along z, advancing 80°");
        QCOMPARE(residual(), older);
        QCOMPARE(user.find<QDoubleSpinBox>("advancing_deg")->value(), 80.0);
        QCOMPARE(user.find<QComboBox>("axis")->currentIndex(), 0);
        QCOMPARE(user.find<QDoubleSpinBox>("tension_mN_m")->text(), "30, or from conditions");
        QVERIFY(!user.window.findChild<QLabel*>("check_warning")->text().contains("Out of date"));

        click_in_tree(user, "Check of Scan along x, advancing 20°", Qt::ControlModifier);
        QCOMPARE(user.find<QTableWidget>("cases")->rowCount(), 2);
        QCOMPARE(user.find<CurvePlot>("case_plot_1")->shown().curves.size(), 4U);
    }

    void three_axes_are_one_action_and_their_table_sorts_and_exports() {
        const Scratch folder;
        User user;
        // Stretched along x.
        user.add_scan(mask_where(
            pores_.shape(), [&](Point at) { return pores_[Point{at.z, at.y, at.x / 3}] != 0; }));
        user.go_to(PageId::check);
        press(user, "all_axes");
        auto* table = user.find<QTableWidget>("cases");
        QCOMPARE(table->rowCount(), 3);
        QHeaderView* header = table->horizontalHeader();
        for (int click = 0; click < 2; ++click) {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(6) + 15, 8});
        }
        QCOMPARE(table->item(0, 1)->text(), "x");
        QCOMPARE_GT(table->item(1, 6)->text().toDouble(), table->item(2, 6)->text().toDouble());
        user.click("export_cases");
        user.name_file(folder / "window.csv");
        user.wait();
        save_project(folder / "p.arenite", user.project(), {});
        run_command(folder.path(), "compare p.arenite --csv command.csv");
        QStringList sorted = qt(content_of(folder / "window.csv")).split('\n');
        QVERIFY(sorted.at(1).contains("along x"));
        QStringList by_command = qt(content_of(folder / "command.csv")).split('\n');
        sorted.sort();
        by_command.sort();
        QCOMPARE(sorted, by_command);
    }

    void a_sweep_gives_what_single_checks_do() {
        User user;
        user.add_scan(pores_);
        user.go_to(PageId::check);
        user.type("receding_deg", "10");
        user.go_to(PageId::compare);
        user.find<QLineEdit>("sweep_values_1")->setText("20, 95");
        user.click("run_sweep");
        QVERIFY(user.answer("ok").contains("“Advancing” takes 0 to 89°"));
        user.find<QLineEdit>("sweep_values_1")->setText("20, 80");
        user.choose("sweep_key_2", 1);
        user.find<QLineEdit>("sweep_values_2")->setText("x, y");
        press(user, "run_sweep");
        QCOMPARE(user.find<QTableWidget>("cases")->item(3, 0)->text(),
                 "Advancing 80°, Flow along y");
        const RockCheck single = operations::check(
            {"", Rock(pores_, 5e-6)}, {Axis::y,
                                       {.fluids = {.receding_angle = 10 * units::degree,
                                                   .given_advancing_angle = 80 * units::degree}}});
        const Figure& against_angle = user.find<CurvePlot>("case_plot_1")->shown();
        QCOMPARE(against_angle.curves.at(2).x, (std::vector<double>{20, 80}));
        VERIFY_CLOSE(against_angle.curves.at(2).y.at(1),
                     end_points(single.drainage, single.imbibition).residual, 1e-9);
    }

    void every_result_is_repeated_by_its_command() {
        const Scratch folder;
        User user;
        user.add_scan(pores_, 5.345e-6);
        user.window.bench().document.rename(user.current(ItemKind::scan).id, "It's $(mine); \"x\"");
        user.go_to(PageId::check);
        user.choose("axis", 1);
        user.type("bound_water", "0.1");
        user.click("more_settings");
        user.type("tolerance", "0.02");
        user.type("max_lag", "7");
        for (const char* button : {"check", "stokes", "morphology", "subsamples"}) {
            press(user, button);
        }
        QCOMPARE(user.find<CurvePlot>("report_plot_1")->shown().curves.at(0).y.size(), 8U);
        user.go_to(PageId::compare);
        press(user, "run_sweep");
        add_grid(user, PorosityGrid({1, 1, 1}, 0.2));
        user.go_to(PageId::generate);
        user.type("seed", "4");
        press(user, "generate");
        user.trigger("copy_command");
        user.answer("save");
        user.name_file(folder / "my project.arenite");
        user.wait();
        QCOMPARE(run_copied(folder.path())["seed"], 4);
        int results = 0;
        for (const Project project = user.project(); const Item& item : project.items) {
            if (item.kind == ItemKind::result) {
                user.window.bench().document.select(item.id);
                user.trigger("copy_command");
                Json own = Json::parse(result_json(*item.content));
                own.erase("warnings");
                QCOMPARE(first_difference(own, run_copied(folder.path())), "");
                ++results;
            }
        }
        QCOMPARE(results, 5);
    }

    void the_reference_is_the_rocks_own_and_only_like_rock_is_scored() {
        const Scratch folder;
        User user;
        PorosityGrid layers({2, 2, 2}, 0.3);
        layers.paste(PorosityGrid({1, 2, 2}, 0.1), {});
        add_grid(user, layers);
        user.trigger("run_generate");
        user.wait();
        user.add_scan(pores_);
        user.trigger("run_check");
        user.wait();
        const auto reference = [&] {
            return user.find<QTableWidget>("figures")->verticalHeaderItem(0)->text();
        };
        QCOMPARE(reference(), "Training rock");
        QVERIFY(user.text_of("check_note").contains("layered along z"));
        QCOMPARE(user.find<CurvePlot>("k_plot")->shown().title, "k");
        for (const Curve& curve : user.find<CurvePlot>("kr_plot")->shown().curves) {
            QVERIFY(curve.in_legend && !curve.name.empty());
        }
        user.show_tab("check_tabs", 3);
        const Figure& profile = user.find<CurvePlot>("profile_plot_0")->shown();
        VERIFY_NEAR(profile.curves.at(1).y.at(2), 0.3, 1e-9);
        const std::vector<double>& slices = profile.curves.at(0).y;
        VERIFY_NEAR(std::reduce(slices.begin(), slices.begin() + 64) / 64, 0.1, 1e-5);
        const Figure& trapping = user.find<CurvePlot>("profile_plot_3")->shown();
        VERIFY_NEAR(trapping.curves.at(1).y.back(), trapping.curves.at(0).y.back(), 0.01);

        user.show_tab("check_tabs", 0);
        user.choose("reference", 1);
        user.click("qc_report");
        user.name_file(folder / "qc.html");
        user.wait();
        QCOMPARE(reference(), "Scan");
        QVERIFY(user.find<CurvePlot>("k_plot")->shown().title.starts_with("k · difference"));
        const QString report = qt(content_of(folder / "qc.html"));
        QCOMPARE(report.count("crispEdges"), 3);
        QVERIFY(report.contains("Land, C =") &&
                report.contains("<td>" + user.find<QTableWidget>("figures")->item(1, 3)->text() +
                                "</td>"));
    }

    void a_project_opens_with_its_settings_and_its_page() {
        const Scratch folder;
        int tree_width = 0;
        {
            User user;
            user.add_scan(pores_);
            user.go_to(PageId::import);
            user.choose("views", 3);
            user.go_to(PageId::check);
            user.type("receding_deg", "25");
            user.show_tab("check_tabs", 3);
            user.window.resizeDocks({user.window.findChild<QDockWidget*>("Project")}, {333},
                                    Qt::Horizontal);
            user.trigger("save_project");
            user.name_file(folder / "p.arenite");
            user.wait();
            tree_width = user.find("project_tree")->width();
            user.window.close();
            wait_until([&] { return !user.window.isVisible(); });
        }
        User later;
        later.window.open(folder / "p.arenite");
        later.wait();
        QCOMPARE(later.find("project_tree")->width(), tree_width);
        QCOMPARE(later.find<QDoubleSpinBox>("receding_deg")->value(), 25.0);
        QCOMPARE(later.find<QTabWidget>("check_tabs")->currentIndex(), 3);
        later.go_to(PageId::import);
        QCOMPARE(later.find<QComboBox>("views")->currentIndex(), 3);
        QVERIFY(!later.window.isWindowModified());
        QSettings().clear();
    }

    void a_lock_leaves_the_rock_current_and_a_new_grid_has_no_selection() {
        User user;
        add_grid(user, PorosityGrid({1, 1, 2}, 0.2));
        user.trigger("run_generate");
        user.wait();
        user.go_to(PageId::porosity);
        auto* canvas = user.find<GridCanvas>("grid_canvas");
        QTest::mouseClick(canvas, Qt::LeftButton, Qt::ShiftModifier,
                          canvas->square_of({}).center().toPoint());
        press(user, "lock");
        QCOMPARE(user.current(ItemKind::grid).get<Grid>()->locked[0], 1);
        QVERIFY(!user.project().is_out_of_date(user.current(ItemKind::rock)));
        press(user, "copy_grid");
        QCOMPARE(canvas->selection().shape(), (Shape{1, 1, 2}));
    }

    void an_export_does_not_wait_for_a_long_job() {
        const Scratch folder;
        User user;
        user.add_scan(pores_);
        user.trigger("run_check");
        user.wait();
        user.window.bench().jobs.add({.title = "Long", .work = [](const Job& job) -> Completion {
                                          for (;; QThread::msleep(5)) {
                                              job.check();
                                          }
                                      }});
        user.go_to(PageId::exports);
        user.click("export_tables");
        user.name_file(folder / "a.inc");
        wait_until([&] { return std::filesystem::exists(folder / "a.inc"); });
        QCOMPARE(user.window.bench().jobs.listed().at(0).title, "Long");
    }
};

} // namespace

QTEST_MAIN(CasesTest)
#include "cases_test.moc"
