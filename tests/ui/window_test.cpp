#include "io/volume_files.h"
#include "support/rocks.h"
#include "support/testing.h"
#include "ui/grid/grid_canvas.h"
#include "ui/main_window.h"
#include "ui/views/volume_view.h"

#include <QApplication>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSignalSpy>
#include <qwt_plot.h>

using namespace arenite;
using namespace arenite::testing;
using namespace arenite::ui;

namespace {

constexpr int patience_ms = 600'000;

template <typename Condition>
void wait_until(const Condition& condition) {
    if (!QTest::qWaitFor(condition, patience_ms)) {
        throw std::runtime_error("The window never reached the expected state.");
    }
}

/// The share of a widget's pixels that are clearly blue, as pore is.
double blue_share(QWidget* widget) {
    const QImage image = widget->grab().toImage();
    double blue = 0;
    for_each_point(Shape{1, image.height(), image.width()}, [&](Point at) {
        const QColor colour = image.pixelColor(static_cast<int>(at.x), static_cast<int>(at.y));
        blue += colour.blue() > colour.red() + 50 ? 1 : 0;
    });
    return blue / (image.width() * image.height());
}

/// Works the real window with the mouse and keyboard.
class User {
public:
    User() {
        window.show();
        wait_until([&] { return QTest::qWaitForWindowExposed(&window); });
        workspace.start(false);
        wait_for_job();
    }

    template <typename Widget = QWidget>
    Widget* find(const QString& name) {
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        throw std::runtime_error("No visible widget is named " + name.toStdString());
    }

    template <typename Dialog>
    Dialog* dialog() {
        wait_until(
            [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()) != nullptr; });
        return qobject_cast<Dialog*>(QApplication::activeModalWidget());
    }

    void click(const QString& name) {
        // Near the left edge, where a check box has its mark.
        QWidget* widget = find(name);
        QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
    }

    void type(const QString& name, const QString& value) {
        auto* box = find<QDoubleSpinBox>(name);
        box->selectAll();
        QTest::keyClicks(box, value);
        QTest::keyClick(box, Qt::Key_Tab);
        box->interpretText();
    }

    void choose_file(const QString& button, const Path& path) {
        click(button);
        auto* field = dialog<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        field->setText(path.c_str());
        QTest::keyClick(field, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    void wait_for_job() {
        wait_until([&] { return !workspace.jobs().busy(); });
    }

    [[nodiscard]] Rock rock(RockRole role) const {
        return workspace.rock(role).value_or(OpenRock()).rock;
    }

    Workspace workspace;
    MainWindow window{workspace};
};

class WindowTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    PoreMask scan_ = sphere_pack({64, 128, 128}, 10, 0.22, 1);

    void open_scan(User& user) {
        user.choose_file("open_scan", scratch_ / "scan.npy");
        user.wait_for_job();
        QVERIFY(!user.find("accept")->isEnabled());
        user.click("label_0");
        QVERIFY(!user.find("accept")->isEnabled());
        user.type("voxel_um", "5");
        user.click("accept");
        user.wait_for_job();
    }

public:
    static void initMain() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        VolumeView::prepare_graphics();
    }

private Q_SLOTS:
    void initTestCase() {
        QLocale::setDefault(QLocale::c());
        write_volume(mask_where(scan_.shape(), [&](Point at) { return scan_[at] == 0; }),
                     {scan_.shape()}, *volume_sink(scratch_ / "scan.npy"));
    }

    void open_paint_generate_compute_export() {
        User user;
        open_scan(user);
        QCOMPARE(*user.rock(RockRole::scan).pores, scan_);
        VERIFY_CLOSE(user.rock(RockRole::scan).voxel_m, 5e-6, 1e-12);

        user.click("grid_from_scan");
        user.wait_for_job();
        PorosityGrid grid = cell_porosity(scan_);
        user.type("brush", "0.3");
        auto* canvas = user.find<GridCanvas>("grid_canvas");
        QTest::mousePress(canvas, Qt::LeftButton, {},
                          canvas->square_of({0, 0, 0}).center().toPoint());
        QTest::mouseMove(canvas, canvas->square_of({0, 0, 1}).center().toPoint());
        QTest::mouseRelease(canvas, Qt::LeftButton, {},
                            canvas->square_of({0, 0, 1}).center().toPoint());
        user.workspace.edits().undo();
        QCOMPARE(user.workspace.grid(), grid);
        user.workspace.edits().redo();
        grid[0] = grid[1] = 0.3;
        QCOMPARE(user.workspace.grid(), grid);

        user.click("generate");
        user.wait_for_job();
        const Rock rock = user.rock(RockRole::generated);
        VERIFY_NEAR(mean_misfit(grid, cell_porosity(*rock.pores)), 0, 1e-5);
        for (const char* view : {"volume", "slice_z", "slice_y", "slice_x"}) {
            QCOMPARE_GT(blue_share(user.find(view)), 0.02);
        }

        QVERIFY(!user.find("export_table")->isEnabled());
        user.click("compute");
        user.wait_for_job();
        QCOMPARE(user.find<QwtPlot>("s2_plot")->itemList(QwtPlotItem::Rtti_PlotCurve).size(), 2);
        QCOMPARE(user.find<QwtPlot>("kr_plot")->itemList(QwtPlotItem::Rtti_PlotCurve).size(), 4);

        user.choose_file("export_volume", scratch_ / "made");
        user.wait_for_job();
        QCOMPARE(select_pores(read_scan(scratch_ / "made.tif"), {1}), *rock.pores);
        user.choose_file("export_table", scratch_ / "kr.csv");
        user.wait_for_job();
        QVERIFY(content_of(scratch_ / "kr.csv")
                    .starts_with("process,sw,pc_Pa,krw,krg\ndrainage,1,0,1,0\n"));
    }

    void a_cancelled_job_changes_nothing() {
        User user;
        const QSignalSpy cancelled(&user.workspace.jobs(), &JobRunner::cancelled);
        user.type("cells_z", "24");
        user.click("generate");
        wait_until([&] { return user.find<QProgressBar>("progress")->value() > 0; });
        QVERIFY(!user.find("generate")->isEnabled());
        user.click("cancel");
        user.wait_for_job();
        QCOMPARE(cancelled.size(), 1);
        QVERIFY(!user.workspace.rock(RockRole::generated));
        QVERIFY(user.find("generate")->isEnabled());
    }

    void training_stopped_early_keeps_a_model_and_makes_it_current() {
        User user;
        QVERIFY(!user.find("train")->isEnabled());
        open_scan(user);
        user.choose_file("train", scratch_ / "mine");
        const std::string starter = fingerprint(*user.workspace.model());
        user.type("minutes", "600");
        user.click("accept");
        user.click("finish");
        user.wait_for_job();
        QCOMPARE(fingerprint(*user.workspace.model()),
                 fingerprint(load_model(scratch_ / "mine.safetensors")));
        QCOMPARE(user.workspace.model()->training.started_from, starter);
        VERIFY_CLOSE(user.workspace.model()->voxel_m, 5e-6, 1e-12);
    }

    void a_bad_file_is_explained_and_the_scan_stays() {
        User user;
        open_scan(user);
        write_file(scratch_ / "<b>notes.tif", "not an image");
        user.choose_file("open_scan", scratch_ / "<b>notes.tif");
        auto* box = user.dialog<QMessageBox>();
        QVERIFY(box->text().contains("<b>notes.tif"));
        QCOMPARE(box->textFormat(), Qt::PlainText);
        QTest::mouseClick(box->button(QMessageBox::Ok), Qt::LeftButton);
        QCOMPARE(*user.rock(RockRole::scan).pores, scan_);
    }
};

} // namespace

QTEST_MAIN(WindowTest)
#include "window_test.moc"
