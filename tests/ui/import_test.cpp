#include "base/npy.h"
#include "base/random.h"
#include "project/project_file.h"
#include "support/rocks.h"
#include "support/user.h"
#include "ui/plots/curve_plot.h"

#include <QComboBox>
#include <QLineEdit>

using namespace arenite;
using namespace arenite::testing;
using ui::CurvePlot;

namespace {

/// Pore at 80 and grain at 140, in a circle of reconstruction with zeros around it.
void write_tomogram(const Path& path, const PoreMask& pores, double noise) {
    Random random(1);
    Array3<double> grey(pores.shape());
    for_each_point(grey.shape(), [&](Point at) {
        const double value = (pores[at] == 1 ? 80 : 140) + noise * random.normal();
        grey[at] = std::hypot(at.y - 48, at.x - 48) < 47 ? value : 0;
    });
    write_npy(path, grey);
}

QPoint place_of(CurvePlot* histogram, double grey) {
    return histogram->pixel_of({grey, histogram->view().y.value(0.5)});
}

class ImportTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepare_for_tests(); }

private Q_SLOTS:
    void a_tomogram_is_cropped_to_its_rock_segmented_and_segmented_again() {
        const Scratch folder;
        const PoreMask pores = sphere_pack({80, 96, 96}, 7, 0.3, 1);
        write_tomogram(folder / "scan.npy", pores, 14);
        User user;
        user.drop(folder / "scan.npy");
        user.wait();
        QVERIFY(user.text_of("import_outcome").contains("more than rock"));
        user.keep_picture("import_padded");
        user.click("crop_to_the_rock");
        user.wait();
        QVERIFY(user.text_of("import_outcome").contains("Noise is filtered"));
        for (const char* plane : {"scan_preview", "scan_preview_y", "scan_preview_x"}) {
            QCOMPARE_GT(share_of(user.find(plane), is_blue), 0.03);
        }
        const double before = share_of(user.find("scan_preview"), is_blue);
        user.scroll(user.find("scan_preview"), 4, Qt::ControlModifier);
        QCOMPARE_GT(share_of(user.find("scan_preview"), is_blue), 1.5 * before);
        user.click("tint_pore");
        QCOMPARE(share_of(user.find("scan_preview"), is_blue), 0.0);
        user.click("tint_pore");

        user.click("grain_threshold_by_word");
        auto* histogram = user.find<CurvePlot>("grey_histogram");
        user.drag(histogram, place_of(histogram, histogram->shown().spans.at(1).from),
                  place_of(histogram, 128));
        user.wait();
        VERIFY_NEAR(histogram->shown().spans.at(1).from, 128, 1);
        user.type("voxel_um", "2");
        user.click("threshold_k");
        user.wait();
        QVERIFY(user.text_of("import_outcome").contains(" mD"));
        user.keep_picture("import_watershed");
        user.click("import");
        user.wait();
        const Item first = user.current(ItemKind::scan);
        const PoreMask found = first.get<PackedRock>()->unpack().pores();
        VERIFY_NEAR(porosity(found),
                    porosity(pores.crop(parse_box(first.recipe.at("crop")).value_or(Box()))), 0.01);

        save_project(folder / "a.arenite", user.project(), {});
        User later;
        later.drop(folder / "a.arenite");
        later.wait();
        later.go_to(ui::PageId::import);
        later.click("segment_again");
        later.wait();
        later.click("import");
        later.wait();
        QVERIFY(later.current(ItemKind::scan).id != first.id);
        QCOMPARE(later.current(ItemKind::scan).get<PackedRock>()->unpack().pores(), found);
    }

    void a_table_of_several_wells_is_asked_about() {
        const Scratch folder;
        write_file(folder / "a.csv",
                   "Well,TVD (m),MD (m),PHIT\nA,1,5,10%\nB,1,7,20%\nB,2,8,22%\nMean,,,17%\n");
        User user;
        user.drop(folder / "a.csv");
        user.wait();
        QVERIFY(user.text_of("reading_fault").contains("A, B"));
        auto* well = user.find<QLineEdit>("reading_well");
        QTest::keyClicks(well, "B");
        user.keep_picture("import_wells");
        user.click("read_file");
        user.wait();
        const WellLog log = *user.current(ItemKind::log).get<WellLog>();
        QCOMPARE(log.depth_m, (std::vector{7.0, 8.0}));
        QVERIFY(log.well == "B" && log.curves.back().unit == "%");
    }
};

} // namespace

QTEST_MAIN(ImportTest)
#include "import_test.moc"
