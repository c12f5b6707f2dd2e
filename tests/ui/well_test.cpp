#include "io/logs/log_files.h"
#include "operations/project_study.h"
#include "support/opm_flow.h"
#include "support/user.h"
#include "ui/plots/curve_plot.h"

#include <QComboBox>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTableWidget>

using namespace arenite;
using namespace arenite::testing;
using ui::CurvePlot;

namespace {

StudySettings settings_of(User& user) {
    return operations::settings_of(user.project(), user.current(ItemKind::log));
}

StudyResult study_of(User& user) {
    return *user.project()
                .result_of<StudyResult>(user.current(ItemKind::log).id)
                ->get<StudyResult>();
}

void pick(User& user, const char* name, const char* entry) {
    user.choose(name, user.find<QComboBox>(name)->findText(entry));
}

void open_tab(User& user, int tab) {
    user.find<QTabWidget>("well_tabs")->setCurrentIndex(tab);
}

void start_reading(User& user, const char* button, const Path& file) {
    user.click(button);
    user.name_file(file);
    user.wait();
}

void finish_reading(User& user) {
    user.click("read_file");
    user.wait();
}

void set_cell(User& user, const char* table, int row, int column, const char* words) {
    user.find<QTableWidget>(table)->item(row, column)->setText(words);
    user.wait();
}

class WellPageTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepare_for_tests(); }

private Q_SLOTS:
    void zones_and_ties_are_edited_in_metres_or_feet() {
        const Scratch folder;
        write_log(folder / "a.las",
                  {"W", {10, 11, 12, 13}, {{"PHIT", "V/V", "", {0.2, 0.2, 0.2, 0.2}}}});
        User user;
        user.drop(folder / "a.las");
        user.wait();
        user.click("add_zone");
        set_cell(user, "zones", 0, 1, "10,5");
        QCOMPARE(settings_of(user).zones.at(0).top_m, 10.5);
        user.click("tie_plug");
        set_cell(user, "ties", 0, 1, "0.15");
        QVERIFY(user.text_of("log_remarks").contains("1.000 x log porosity -0.0500"));
        user.find<QTableWidget>("ties")->item(0, 1)->setText("15");
        QVERIFY(user.answer("ok").contains("fraction"));
        user.find<QTableWidget>("ties")->item(0, 2)->setCheckState(Qt::Checked);
        user.wait();
        QVERIFY(user.text_of("log_remarks").contains("total porosity -0.0500, from 1 scan"));
        pick(user, "shown_depth_unit", "Feet");
        set_cell(user, "zones", 0, 2, "40");
        VERIFY_NEAR(settings_of(user).zones.at(0).base_m, 12.192, 1e-9);
        QCOMPARE(user.find<CurvePlot>("porosity_track")->shown().spans.at(0).to, 40);
    }

    void volve_goes_from_its_files_to_tables_that_opm_flow_runs() {
        SKIP_WITHOUT_DATA();
        if (QStandardPaths::findExecutable("flow").isEmpty()) {
            QSKIP("OPM Flow is not installed.");
        }
        const Path data = data_folder() / "data";
        const Scratch folder;
        write_file(folder / "tops.csv",
                   "Formation,Top (m),Base (m)\nUpper,3838,3920\nLower,3920,4000\n");
        User user;
        user.drop(data / "wells/volve_15_9-19A/log.csv");
        user.wait();
        pick(user, "curve", "PHIT");
        pick(user, "shale_curve", "GR");
        user.type("shale_cutoff", "75");
        for (const char* field :
             {"levels", "realisations", "cells_zyx_z", "cells_zyx_y", "cells_zyx_x"}) {
            user.type(field, "2");
        }
        start_reading(user, "read_tops", folder / "tops.csv");
        finish_reading(user);
        set_cell(user, "zones", 0, 4, "3");
        user.keep_picture("volve_zones");
        user.click("run_study");
        user.wait();
        const double uncored = study_of(user).zones.at(0).kh_mD[1];
        QVERIFY(user.text_of("zone_figures").contains("berea"));
        user.keep_picture("volve_no_core");

        open_tab(user, 1);
        start_reading(user, "read_plugs", data / "wells/volve_15_9-19A/core.csv");
        finish_reading(user);
        QVERIFY(user.text_of("reading_fault").contains("Depth in"));
        user.keep_picture("volve_dialog");
        pick(user, "reading_plug_depth_unit", "m");
        finish_reading(user);
        user.keep_picture("volve_core");
        // The study has followed, with no job that generates.
        QCOMPARE_GT(study_of(user).core.value_or(CoreResult()).plugs, 250);
        VERIFY_NEAR(std::ranges::min(study_of(user).zones[0].upscaled.drainage.sw), 0.22, 0.1);
        QCOMPARE_GT(share_of(user.find<CurvePlot>("permeability_track"), is_orange), 0.003);
        user.trigger("undo");
        QCOMPARE(study_of(user).zones.at(0).kh_mD[1], uncored);
        user.trigger("redo");
        open_tab(user, 2);
        user.keep_picture("volve_results");

        open_tab(user, 1);
        start_reading(user, "read_pc", data / "measured/bentheimer/MICP.txt");
        pick(user, "reading_pressure_unit", "psi");
        user.type("reading_k_mD", "2000");
        finish_reading(user);
        start_reading(user, "read_kr", data / "measured/curves/berea_oak1990_juanes2006.csv");
        finish_reading(user);
        open_tab(user, 2);
        pick(user, "result_topic", "Drainage");
        for (const char* plot : {"zone_upper_plot", "zone_lower_plot"}) {
            QVERIFY(user.find<CurvePlot>(plot)->shown().title.ends_with("from the lab"));
        }
        user.keep_picture("volve_curves");

        user.go_to(ui::PageId::exports);
        user.click("tables.inc");
        user.name_file(folder / "tables.inc");
        user.wait();
        const QString log = run_opm_flow(folder.path(), 5);
        QVERIFY2(log.contains(QRegularExpression("\nErrors +0\n")) && !log.contains("Error:"),
                 qPrintable(log.right(2000)));
    }
};

} // namespace

QTEST_MAIN(WellPageTest)
#include "well_test.moc"
