#include "support/rocks.h"
#include "support/user.h"
#include "ui/grid/grid_canvas.h"
#include "ui/plots/curve_plot.h"

#include <QClipboard>
#include <QSlider>
#include <QTabWidget>

using namespace arenite;
using namespace arenite::testing;
using namespace arenite::ui;

namespace {

QColor colour_at(QWidget* widget, double across, double down) {
    return widget->grab().toImage().pixelColor(qRound(across * widget->width()),
                                               qRound(down * widget->height()));
}

/// Of a cube that is seen in a wider view, at shares of its side.
QColor in_slice(QWidget* view, double across, double down) {
    return colour_at(view, 0.5 + (across - 0.5) * view->height() / view->width(), down);
}

bool is_grain(QColor colour) {
    return colour.red() > colour.blue() + 8 && !is_orange(colour) && colour.green() > colour.blue();
}

bool is_near(QColor colour, QColor expected) {
    return std::abs(colour.red() - expected.red()) + std::abs(colour.green() - expected.green()) +
               std::abs(colour.blue() - expected.blue()) <
           12;
}

/// A channel along z at low y and high x, and a cavity at high y and low x.
PoreMask channel_and_cavity() {
    return mask_where({128, 128, 128}, [](Point at) {
        return Box{{0, 16, 80}, {128, 48, 112}}.contains(at) ||
               Box{{48, 80, 16}, {80, 112, 48}}.contains(at);
    });
}

void make_uniform_grid(User& user, const QString& side) {
    user.go_to(PageId::porosity);
    for (const char* field : {"cells_zyx_z", "cells_zyx_y", "cells_zyx_x"}) {
        user.type(field, side);
    }
    user.click("uniform");
    user.click("new_grid");
    user.wait();
}

QPoint centre_of(User& user, Point cell) {
    return user.find<GridCanvas>("grid_canvas")->square_of(cell).center().toPoint();
}

void select_cells(User& user, Point first, Point last) {
    user.drag(user.find("grid_canvas"), centre_of(user, first), centre_of(user, last),
              Qt::ShiftModifier);
}

void apply(User& user, int operation) {
    user.choose("edit_edit", operation);
    user.click("apply");
    user.wait();
}

class ViewsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepare_for_tests(); }

private Q_SLOTS:
    void slices_show_each_voxel_in_its_place_and_share_a_crosshair() {
        User user;
        user.go_to(PageId::import);
        QVERIFY(user.text_of("hint").contains("Import a scan"));
        user.add_scan(channel_and_cavity());
        QWidget* across_z = user.find("slice_z");
        QCOMPARE(in_slice(across_z, 0.75, 0.25), colours::pore);
        QCOMPARE(in_slice(across_z, 0.25, 0.75), colours::pore);
        QCOMPARE(in_slice(across_z, 0.25, 0.25), colours::grain);
        QCOMPARE(in_slice(user.find("slice_y"), 0.75, 0.25), colours::grain);

        QTest::mouseClick(across_z, Qt::LeftButton, {},
                          across_z->rect().center() +
                              QPoint(across_z->height() / 5, -across_z->height() / 4));
        QCOMPARE(in_slice(user.find("slice_y"), 0.8, 0.25), colours::pore);
        user.scroll(across_z, 30);
        QVERIFY2(user.text_of("readout").startsWith("z 34,") &&
                     user.text_of("readout").contains("pore"),
                 qPrintable(user.text_of("readout")));
        QCOMPARE(in_slice(across_z, 0.25, 0.75), colours::grain);
    }

    void the_volume_shows_either_phase_and_turns_and_is_cut() {
        User user;
        user.go_to(PageId::import);
        user.add_scan(channel_and_cavity());
        user.choose("views", 1);
        user.wait();
        QWidget* volume = user.find("volume");
        VERIFY_NEAR(share_of(volume, is_blue), 0.07, 0.05);
        // From straight above, the two squares cover an eighth of the box, whose diagonal fills the
        // height.
        const QPoint middle = volume->rect().center();
        user.drag(volume, middle, middle + QPoint(0, 200));
        user.wait();
        VERIFY_CLOSE(share_of(volume, is_blue), 0.125 / 3 * volume->height() / volume->width(),
                     0.15);

        QTest::mouseDClick(volume, Qt::LeftButton);
        user.choose("phase", 1);
        user.wait();
        QCOMPARE_LT(share_of(volume, is_blue), 1e-3);
        QCOMPARE_GT(share_of(volume, is_grain), 0.25);
        const QImage whole = volume->grab().toImage();
        user.click("cutaway");
        user.wait();
        QVERIFY(volume->grab().toImage() != whole);
    }

    void isolated_pores_are_marked_in_slices_and_in_3d() {
        User user;
        user.go_to(PageId::import);
        user.add_scan(channel_and_cavity());
        QCOMPARE(share_of(user.find("volume"), is_orange), 0.0);
        user.choose("overlay", 3);
        user.wait();
        QCOMPARE(in_slice(user.find("slice_z"), 0.25, 0.75), colours::gas);
        QCOMPARE(in_slice(user.find("slice_z"), 0.75, 0.25), colours::pore);
        QCOMPARE_GT(share_of(user.find("volume"), is_orange), 0.005);
    }

    void overlays_show_the_grid_and_a_region_is_generated_again() {
        User user;
        user.add_scan(channel_and_cavity());
        make_uniform_grid(user, "2");
        user.trigger("run_generate");
        user.wait();
        const PoreMask before = user.current(ItemKind::rock).get<PackedRock>()->unpack().pores();
        user.go_to(PageId::porosity);
        user.click("deep");
        select_cells(user, {0, 0, 1}, {0, 0, 1});
        user.type("edit_porosity", "0.3");
        apply(user, 0);
        user.go_to(PageId::generate);
        user.choose("overlay", 2);
        user.wait();
        QVERIFY(user.text_of("rock_caption").startsWith("OUT OF DATE"));
        const auto share = [&](QColor expected) {
            QWidget* slice = user.find("slice_z");
            return share_of(slice, [&](QColor colour) { return is_near(colour, expected); }) *
                   slice->width() / slice->height();
        };
        VERIFY_NEAR(share(colours::diverging[0]), 0.25 * 0.8, 0.06);

        user.go_to(PageId::porosity);
        user.click("regenerate");
        user.wait();
        const PoreMask after = user.current(ItemKind::rock).get<PackedRock>()->unpack().pores();
        VERIFY_NEAR(mean_misfit(cell_porosity(after), user.grid()), 0, 1e-5);
        QCOMPARE(after.crop({{}, {128, 128, 64}}), before.crop({{}, {128, 128, 64}}));
        QVERIFY(!user.text_of("rock_caption").startsWith("OUT OF DATE"));
        user.choose("overlay", 1);
        user.wait();
        VERIFY_NEAR(share(colours::rising[4]), 0.25 * 0.7, 0.06);

        user.click("beside_scan");
        user.wait();
        QWidget* other = user.find("volume", user.find("second_pane"));
        const QImage still = other->grab().toImage();
        user.drag(user.find("volume", user.find("first_pane")), {50, 50}, {120, 50});
        user.wait();
        QVERIFY(other->grab().toImage() != still);
    }

    void co2_fills_the_network_and_plots_zoom() {
        User user;
        user.add_scan(sphere_pack({64, 64, 64}, 8, 0.3, 1));
        user.trigger("run_check");
        user.wait();
        auto* plot = user.find<CurvePlot>("kr_plot");
        QCOMPARE_GT(share_of(plot, is_orange), 0.002);
        user.scroll(plot, 5);
        QCOMPARE_LT(plot->view().x.to - plot->view().x.from, 0.6);
        user.click("log_kr");
        QCOMPARE(plot->view().y.from, 1e-4);

        user.show_tab("check_tabs", 1);
        user.choose("fluids_in", 0);
        user.click("only_gas");
        auto* saturation = user.find<QSlider>("saturation");
        QTest::keyClick(saturation, Qt::Key_Home);
        user.wait();
        QCOMPARE(share_of(user.find("network"), is_orange), 0.0);
        const double brine = share_of(user.find("network"), is_blue);
        QCOMPARE_GT(brine, 0.05);
        user.click("play");
        wait_until([&] { return saturation->value() == 100; });
        user.wait();
        QCOMPARE_GT(share_of(user.find("network"), is_orange), 0.7 * brine);
    }

    void a_stroke_is_one_edit_and_shows_in_3d_at_once() {
        User user;
        make_uniform_grid(user, "5");
        user.choose("plane", 2);
        QTest::keyClick(user.find("grid_slice"), Qt::Key_Left);
        user.type("brush_porosity", "0.5");
        user.wait();
        const auto bright = [](QColor colour) { return colour.red() > colour.blue() + 60; };
        const double unpainted = share_of(user.find("grid_block"), bright);
        QWidget* canvas = user.find("grid_canvas");
        QTest::mousePress(canvas, Qt::LeftButton, {}, centre_of(user, {2, 0, 1}));
        QTest::mouseMove(canvas, centre_of(user, {2, 4, 1}));
        user.wait();
        QCOMPARE_GT(share_of(user.find("grid_block"), bright), unpainted + 0.01);
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, centre_of(user, {2, 4, 1}));
        QCOMPARE(user.grid(),
                 filled(Grid(PorosityGrid({5, 5, 5}, 0.2)), {{2, 0, 1}, {3, 5, 2}}, 0.5).porosity);
        QVERIFY(user.find<CurvePlot>("cell_histogram")->shown().title.contains("5 outside"));
        QCOMPARE_GT(share_of(canvas, is_orange), 0.003);
        user.trigger("undo");
        QCOMPARE(user.grid(), PorosityGrid({5, 5, 5}, 0.2));

        user.click("soft");
        user.type("brush_radius", "2");
        QTest::mouseClick(canvas, Qt::LeftButton, {}, centre_of(user, {2, 2, 1}));
        VERIFY_NEAR((user.grid()[Point{2, 3, 1}]), 0.35, 0.01);
    }

    void grain_size_is_painted_and_typed_as_porosity_is() {
        User user;
        make_uniform_grid(user, "3");
        user.choose("property", 1);
        user.type("brush_grain_size", "1.6");
        QWidget* canvas = user.find("grid_canvas");
        QTest::mouseClick(canvas, Qt::LeftButton, {}, centre_of(user, {0, 0, 0}));
        QTest::mouseClick(canvas, Qt::LeftButton, Qt::ShiftModifier, centre_of(user, {0, 2, 2}));
        QTest::keyClicks(canvas, "0");
        QTest::keyClicks(user.find("typed_value"), ".7");
        QTest::keyClick(user.find("typed_value"), Qt::Key_Return);
        user.wait();
        Grid expected = PorosityGrid({3, 3, 3}, 0.2);
        expected.grain_size[Point{0, 0, 0}] = 1.6;
        expected.grain_size[Point{0, 2, 2}] = 0.7;
        const Grid made = *user.current(ItemKind::grid).get<Grid>();
        QCOMPARE(made.porosity, expected.porosity);
        QCOMPARE(made.grain_size, expected.grain_size);
        QCOMPARE(user.find<CurvePlot>("cell_histogram")->shown().x_title, "Grain size");
    }

    void every_edit_of_a_selection_is_undone_and_redone() {
        User user;
        make_uniform_grid(user, "4");
        std::vector<PorosityGrid> states{user.grid()};
        const auto changed = [&](Point cell) { return states.emplace_back(user.grid())[cell]; };
        QWidget* canvas = user.find("grid_canvas");
        select_cells(user, {0, 1, 1}, {0, 1, 1});
        QTest::keyClick(canvas, '0');
        QTest::keyClicks(user.find("typed_value"), ".31");
        QTest::keyClick(user.find("typed_value"), Qt::Key_Return);
        QCOMPARE(changed({0, 1, 1}), 0.31);
        user.click("lock");
        user.wait();
        QCOMPARE(changed({0, 1, 1}), 0.31);
        QApplication::clipboard()->setText("0.1\t0.11\n12%\t0,13\n");
        QTest::keyClick(canvas, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(changed({0, 2, 1}), 0.12);
        apply(user, 1);
        QCOMPARE(changed({0, 2, 2}), 0.15);
        QTest::keyClick(canvas, Qt::Key_Escape);
        apply(user, 3);
        QCOMPARE(changed({3, 0, 0}), 0.15);
        apply(user, 4);
        QCOMPARE(changed({1, 0, 0}), 0.15);
        apply(user, 2);
        QCOMPARE(changed({1, 3, 3}), 0.15 + 0.05 / 6);
        apply(user, 5);
        QCOMPARE(changed({0, 1, 1}), 0.31);
        VERIFY_NEAR(mean_porosity(user.grid()), 0.2, 1e-6);
        user.type("cells_zyx_x", "6");
        user.click("resize");
        user.wait();
        QCOMPARE(changed({3, 3, 5}), (user.grid()[Point{3, 3, 3}]));

        for (std::size_t state = states.size() - 1; state > 0; --state) {
            user.trigger("undo");
            QCOMPARE(user.grid(), states[state - 1]);
        }
        for (const PorosityGrid& state : std::span(states).subspan(1)) {
            user.trigger("redo");
            QCOMPARE(user.grid(), state);
        }
    }
};

} // namespace

QTEST_MAIN(ViewsTest)
#include "views_test.moc"
