#include "support/user.h"

#include "ui/form.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QTabBar>

namespace arenite::testing {

namespace {

template <typename Dialog>
Dialog* open_dialog() {
    wait_until([] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()) != nullptr; });
    return qobject_cast<Dialog*>(QApplication::activeModalWidget());
}

} // namespace

void prepare_for_tests() {
    static const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(variable, home.path().toUtf8());
    }
    QApplication::setOrganizationName("Arenite");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    ui::MainWindow::prepare_process();
}

void wait_until(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 180'000)) {
        throw std::runtime_error("The window never reached the expected state.");
    }
}

double share_of(QWidget* widget, const std::function<bool(QColor)>& passes) {
    const QImage image = widget->grab().toImage();
    double pixels = 0;
    for_each_point(Shape{1, image.height(), image.width()}, [&](Point at) {
        pixels += passes(image.pixelColor(static_cast<int>(at.x), static_cast<int>(at.y))) ? 1 : 0;
    });
    return pixels / (image.width() * image.height());
}

bool is_blue(QColor colour) {
    return colour.blue() > colour.red() + 35;
}

bool is_orange(QColor colour) {
    return colour.red() > colour.blue() + 60 && colour.red() > 1.5 * colour.green();
}

User::User(QSize size) {
    QApplication::setQuitOnLastWindowClosed(false);
    window.setGeometry(QRect({}, size));
    window.show();
    wait_until([&] { return QTest::qWaitForWindowExposed(&window); });
    window.start_new();
    wait();
}

void User::go_to(ui::PageId page) {
    QTabBar* tabs = find<QTabWidget>("pages")->tabBar();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(static_cast<int>(page)).center());
    QTest::qWait(20);
}

void User::click(const QString& name) {
    // Near the left edge, where a check box has its mark.
    QWidget* widget = find(name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void User::keep_picture(const QString& name) {
    if (const QString folder = qEnvironmentVariable("ARENITE_PICTURES"); !folder.isEmpty()) {
        QTest::qWait(200);
        window.screen()
            ->grabWindow(0, 0, 0, window.width(), window.height())
            .save(folder + '/' + name + ".png");
    }
}

void User::trigger(const QString& action) {
    window.findChild<QAction*>(action)->trigger();
}

void User::type(const QString& name, const QString& value) {
    auto* box = find<QDoubleSpinBox>(name);
    box->selectAll();
    QTest::keyClicks(box, value);
    QTest::keyClick(box, Qt::Key_Return);
    box->findChild<QLineEdit*>()->deselect();
    QApplication::processEvents();
}

void User::choose(const QString& name, int index) {
    auto* box = find<QComboBox>(name);
    for (int steps = index - box->currentIndex(); steps != 0; steps += steps > 0 ? -1 : 1) {
        QTest::keyClick(box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
    QApplication::processEvents();
}

void User::drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers keys) {
    QTest::mousePress(widget, Qt::LeftButton, keys, from);
    QTest::mouseMove(widget, (from + to) / 2);
    QTest::mouseMove(widget, to);
    QTest::mouseRelease(widget, Qt::LeftButton, keys, to);
}

void User::scroll(QWidget* widget, int notches, Qt::KeyboardModifiers keys) {
    const QPointF middle = QRectF(widget->rect()).center();
    QWheelEvent event(middle, widget->mapToGlobal(middle), {}, {0, 120 * notches}, Qt::NoButton,
                      keys, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

void User::drop(const Path& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(ui::from_path(file))});
    QDragEnterEvent enter(QPointF{5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &release);
}

void User::name_file(const Path& file) {
    auto* name = open_dialog<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
    name->setText(ui::from_path(file));
    QTest::keyClick(name, Qt::Key_Return);
    QTest::qWait(20);
}

void User::show_tab(const QString& tabs, int index) {
    QTabBar* bar = find<QTabWidget>(tabs)->tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    wait();
}

void User::open_figure(const QString& view) {
    find(view)->findChild<QAction*>("export_figure")->trigger();
    QTest::qWait(20);
}

void User::save_figure(const Path& file, const QString& button) {
    click(button);
    name_file(file);
    wait_until([] {
        return QApplication::activeModalWidget() == nullptr ||
               QApplication::activeModalWidget()->inherits("QMessageBox");
    });
    if (QApplication::activeModalWidget() != nullptr) {
        throw std::runtime_error(answer("ok").toStdString());
    }
    wait();
}

QString User::answer(const QString& button) {
    const auto* box = open_dialog<QMessageBox>();
    const QString words = box->text();
    QTest::mouseClick(find(button, box), Qt::LeftButton);
    QTest::qWait(20);
    return words;
}

void User::wait() {
    for (int quiet = 0; quiet < 3; quiet = window.bench().jobs.idle() ? quiet + 1 : 0) {
        wait_until([&] { return window.bench().jobs.idle(); });
        QTest::qWait(15);
    }
}

QString User::text_of(const QString& label) {
    return find<QLabel>(label)->text();
}

void User::add_scan(const PoreMask& pores, double voxel_m) {
    window.bench().document.add(
        {make_item(ItemKind::scan, "Scan", PackedRock(Rock(pores, voxel_m)))});
    wait();
}

} // namespace arenite::testing
