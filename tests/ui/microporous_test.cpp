#include "base/npy.h"
#include "base/random.h"
#include "base/units.h"
#include "operations/export_item.h"
#include "operations/import_scan.h"
#include "project/project_file.h"
#include "support/opm_flow.h"
#include "support/rocks.h"
#include "support/user.h"
#include "ui/colours.h"

#include <QRegularExpression>
#include <QStandardPaths>

using namespace arenite;
using namespace arenite::testing;

namespace {

class MicroporousPagesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepare_for_tests(); }

private Q_SLOTS:
    void a_scan_with_three_greys_goes_to_a_table_that_opm_flow_runs() {
        const Scratch folder;
        const Rock rock = three_phase_pack({72, 80, 80}, 1);
        Random random(1);
        Array3<double> grey(rock.shape());
        for_each_point(grey.shape(), [&](Point at) {
            grey[at] = std::array{200, 50, 140}.at(label_of(rock[at])) + 7 * random.normal();
        });
        write_npy(folder / "scan.npy", grey);
        User user;
        user.drop(folder / "scan.npy");
        user.wait();
        user.click("micro_threshold_by_word");
        user.type("voxel_um", "4");
        user.wait();
        QVERIFY(user.text_of("import_outcome").contains("microporous"));
        user.keep_picture("micro_import");
        user.click("import");
        user.wait();
        const Rock found = user.current(ItemKind::scan).get<PackedRock>()->unpack();
        VERIFY_NEAR(porosity(found.pores()), porosity(rock.pores()), 0.001);
        VERIFY_NEAR(microporous_share(found), microporous_share(rock), 0.001);
        VERIFY_NEAR(found.micro().porosity.value_or(0), 0.4, 0.005);
        QCOMPARE_GT(share_of(&user.window,
                             [](QColor colour) { return colour == ui::colours::microporous; }),
                    0.03);
        user.keep_picture("micro_views");

        user.go_to(ui::PageId::check);
        user.type("micro_k_mD", "10");
        user.click("check");
        user.wait();
        const auto check = user.project().items.back().get<RockCheck>();
        QVERIFY(check && check->percolates);
        user.keep_picture("micro_check");

        save_project(folder / "a.arenite", user.project(), {});
        operations::export_item(user.current(ItemKind::scan), folder / "rock.tif");
        const Rock kept = operations::import_scan(folder / "a.arenite", {}).take_rock().rock;
        QCOMPARE(kept.labels(), found.labels());
        QCOMPARE(kept.micro(), found.micro());
        QCOMPARE(operations::import_scan(folder / "rock.tif", {}).labels, found.labels());

        user.go_to(ui::PageId::exports);
        user.click("export_tables");
        user.name_file(folder / "tables.inc");
        user.wait();
        QVERIFY(content_of(folder / "tables.inc").contains("Bound water is 0.0000"));
        if (QStandardPaths::findExecutable("flow").isEmpty()) {
            QSKIP("OPM Flow is not installed.");
        }
        const QString log = run_opm_flow(folder.path(), 1);
        QVERIFY2(log.contains(QRegularExpression("\nErrors +0\n")) && !log.contains("Error:"),
                 qPrintable(log.right(2000)));
    }
};

} // namespace

QTEST_MAIN(MicroporousPagesTest)
#include "microporous_test.moc"
