// Checks the pixels of views and figures against the numbers that they stand for.

#include "base/units.h"
#include "flow/voxels/stokes.h"
#include "study/rock/rock_flow.h"
#include "support/rocks.h"
#include "support/user.h"
#include "ui/plots/curve_plot.h"
#include "ui/widgets.h"

#include <QClipboard>
#include <QColorDialog>
#include <QProcess>
#include <QScrollBar>
#include <QSettings>
#include <QSlider>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextBrowser>

using namespace arenite;
using namespace arenite::testing;
using namespace arenite::ui;

namespace {

double pixels_of(const QImage& image, const std::function<bool(QRgb)>& passes) {
    double pixels = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            pixels += passes(image.pixel(x, y)) ? 1 : 0;
        }
    }
    return pixels;
}

double pixels_of(const QImage& image, QColor colour) {
    return pixels_of(image, [rgb = colour.rgb()](QRgb each) { return each == rgb; });
}

/// The longest run of black along any row of the bottom left corner.
int scale_bar_pixels(const QImage& figure) {
    int longest = 0;
    for (int y = figure.height() * 9 / 10; y < figure.height(); ++y) {
        for (int x = 0, run = 0; x < figure.width() / 3; ++x) {
            run = qGray(figure.pixel(x, y)) < 40 ? run + 1 : 0;
            longest = std::max(longest, run);
        }
    }
    return longest;
}

/// From the first to the last column that has such a colour.
int width_of(const QImage& figure, const std::function<bool(QColor)>& passes) {
    QRect found;
    for (int y = 0; y < figure.height(); y += 7) {
        for (int x = 0; x < figure.width(); ++x) {
            found |= passes(figure.pixelColor(x, y)) ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return found.width();
}

/// A square duct of 20 voxels and one of 10, along z.
PoreMask two_ducts() {
    return mask_where({64, 64, 64}, [](Point at) {
        return Box{{0, 8, 8}, {64, 28, 28}}.contains(at) ||
               Box{{0, 40, 44}, {64, 50, 54}}.contains(at);
    });
}

void point_at_voxel(User& user, Point at) {
    for (const Axis axis : all_axes) {
        user.type(QString("crosshair_") + name(axis), QString::number(at[axis]));
    }
}

double read_out(User& user) {
    return user.text_of("readout").section(": ", 2).section(' ', 0, 0).toDouble();
}

class SeeingTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepare_for_tests(); }

private Q_SLOTS:
    void the_gas_in_a_slice_is_that_of_the_data() {
        const Rock rock(sphere_pack({80, 80, 80}, 8, 0.3, 1), 5e-6);
        User user({1920, 1080});
        user.add_scan(rock.pores());
        user.trigger("run_check");
        user.wait();
        user.show_tab("check_tabs", 1);
        user.click("display");
        user.click("display_crosshair");
        auto* slider = user.find<QSlider>("saturation");
        const auto* plot = user.find<CurvePlot>("marked_kr_plot");
        for (const Process process : {Process::drainage, Process::imbibition}) {
            user.choose("process", static_cast<int>(process));
            const FluidMap fluids = rock_fluids(rock, Axis::z, {}, process).map;
            const auto share_in_slice = [&](double saturation) {
                const Box slice{{40, 0, 0}, {41, 80, 80}};
                return static_cast<double>(count_pores(fluids.gas_at(saturation), slice)) /
                       static_cast<double>(count_pores(rock.pores(), slice));
            };
            for (const int place : {30, 70}) {
                slider->setValue(place);
                user.wait();
                const double saturation = 1 - plot->shown().spans.at(0).from;
                QCOMPARE(user.text_of("saturation_label"),
                         qt(text("CO₂ saturation {:.2f}", saturation)));
                const QImage slice = user.find("fluids_slice_z")->grab().toImage();
                const double trapped = pixels_of(slice, colours::trapped_gas);
                const double gas = pixels_of(slice, colours::gas) + trapped;
                const double pores = gas + pixels_of(slice, colours::pore);
                // The captions cover a few voxels.
                VERIFY_NEAR(gas / pores, share_in_slice(saturation), 0.015);
                VERIFY_NEAR(trapped / pores, share_in_slice(0), 0.015);
                QCOMPARE(trapped > 0, process == Process::imbibition);
            }
        }
        user.choose("process", 0);
        user.wait();
        const auto drag_to = [&](double sw) {
            const QPoint at = plot->pixel_of({sw, 0.5});
            user.drag(user.find<CurvePlot>("marked_kr_plot"), at, at);
            user.wait();
            return share_of(user.find("fluids_volume"), is_orange);
        };
        const double little = drag_to(0.8);
        VERIFY_NEAR(user.find<CurvePlot>("marked_pc_plot")->shown().spans.at(0).from, 0.8, 0.015);
        QCOMPARE_GT(drag_to(0.3), 1.3 * little);
        QCOMPARE_LT(share_of(user.find("fluids_volume"), is_blue), 0.002);
        user.click("only_gas");
        user.wait();
        QCOMPARE_GT(share_of(user.find("fluids_volume"), is_blue), 0.01);
    }

    void speed_and_sizes_are_those_of_two_ducts() {
        User user;
        user.go_to(PageId::import);
        user.add_scan(two_ducts(), 2e-6);
        user.click("display");
        user.choose("overlay", 4);
        user.wait();
        point_at_voxel(user, {32, 17, 17});
        VERIFY_NEAR(read_out(user), 40, 2.5);
        QCOMPARE_GT(pixels_of(user.find("slice_z")->grab().toImage(), colours::rising.back()),
                    1000);
        point_at_voxel(user, {32, 45, 49});
        VERIFY_NEAR(read_out(user), 20, 2.5);
        user.type("display_highest", "10");
        user.choose("ramp", 3);
        const QImage saturated = user.find("slice_z")->grab().toImage();
        VERIFY_CLOSE(pixels_of(saturated, colours::heat.back()) /
                         std::pow(std::min(saturated.width(), saturated.height()), 2),
                     500.0 / 4096, 0.15);
        user.choose("overlay", 5);
        user.wait();
        point_at_voxel(user, {32, 17, 46});
        QCOMPARE_GT(read_out(user), 50);

        user.go_to(PageId::check);
        user.show_tab("check_tabs", 2);
        user.click("display");
        // A duct's flow goes with its side to the fourth, and its middle is 2.096 times its mean.
        point_at_voxel(user, {32, 17, 17});
        VERIFY_CLOSE(read_out(user), 2.096 * 16 / 17 * 4096 / 400, 0.07);
        point_at_voxel(user, {32, 45, 49});
        VERIFY_CLOSE(read_out(user), 2.096 / 17 * 4096 / 100, 0.1);
        const auto coloured = [](QColor colour) { return colour.hsvSaturation() > 120; };
        user.wait();
        const QImage with_lines = user.find("velocity_volume")->grab().toImage();
        QCOMPARE_GT(share_of(user.find("velocity_volume"), coloured), 0.02);
        user.click("streamlines");
        user.wait();
        QVERIFY(user.find("velocity_volume")->grab().toImage() != with_lines);
    }

    void the_cut_the_opacity_and_the_colours_are_set() {
        User user;
        user.go_to(PageId::import);
        user.add_scan(PoreMask({64, 64, 64}, 1));
        user.choose("views", 1);
        user.click("display");
        user.wait();
        QWidget* volume = user.find("volume");
        const double whole = share_of(volume, is_blue);
        user.choose("display_cut", 1);
        user.wait();
        const double half = share_of(volume, is_blue);
        user.type("crosshair_z", "60");
        user.wait();
        QVERIFY(half < 0.8 * whole && share_of(volume, is_blue) < 0.7 * half);
        user.click("cutaway");
        user.wait();
        const auto middle = [&] {
            return volume->grab()
                .toImage()
                .pixelColor(volume->rect().center() + QPoint(30, 30))
                .blue();
        };
        const int opaque = middle();
        user.type("display_opacity", "0.5");
        user.wait();
        VERIFY_NEAR(middle(), (opaque + colours::view_background.blue()) / 2, 3);
        user.click("pore_colour");
        auto* dialog = user.window.findChild<QColorDialog*>();
        dialog->setCurrentColor(Qt::red);
        dialog->accept();
        user.choose("views", 2);
        QCOMPARE_GT(pixels_of(user.find("slice_z")->grab().toImage(), Qt::red), 1e4);
    }

    void a_figure_of_4000_pixels_has_its_scale_bar_right() {
        const Scratch folder;
        User user;
        user.go_to(PageId::import);
        // 640 µm wide.
        user.add_scan(PoreMask({128, 128, 128}, 1));
        user.choose("views", 1);
        user.wait();
        // From straight along y.
        user.drag(user.find("volume"), {200, 200}, {269, 144});
        for (const auto& [view, shown] : {std::pair("volume", 1), {"slice_z", 2}}) {
            user.choose("views", shown);
            user.wait();
            user.open_figure(view);
            user.type("figure_width_mm", "203.2");
            user.type("figure_height_mm", "127");
            user.type("figure_dpi", "500");
            user.save_figure(folder / "a.png");
            const QImage figure((folder / "a.png").c_str());
            QCOMPARE(figure.size(), QSize(4000, 2500));
            VERIFY_NEAR(figure.dotsPerMeterX() * 0.0254, 500, 0.1);
            QCOMPARE(figure.pixelColor(3, 1200), QColor(Qt::white));
            // The longest of 1, 2 or 5 that fits a fifth of the figure.
            VERIFY_CLOSE(640.0 * scale_bar_pixels(figure) / width_of(figure, is_blue), 200.0, 0.01);
            std::filesystem::remove(folder / "a.png");
        }
    }

    void plots_and_pages_are_saved_and_copied() {
        const Scratch folder;
        User user;
        user.add_scan(sphere_pack({64, 64, 64}, 8, 0.3, 1));
        user.trigger("run_check");
        user.wait();
        user.trigger("dark_theme");
        auto* plot = user.find<CurvePlot>("kr_plot");
        plot->findChild<QAction*>("set_axes")->trigger();
        user.type("axes_x_from", "0.25");
        user.click("close_axes");
        QCOMPARE(plot->view().x.from, 0.25);
        for (const char* file : {"kr.png", "kr.svg", "kr.pdf", "kr.csv"}) {
            user.open_figure("kr_plot");
            user.type("figure_dpi", "100");
            user.save_figure(folder / file);
        }
        const QImage picture((folder / "kr.png").c_str());
        QCOMPARE_GT(pixels_of(picture, Qt::white), 0.8 * picture.width() * picture.height());
        QCOMPARE_GT(pixels_of(picture, [](QRgb each) { return qGray(each) < 90; }), 300);
        QVERIFY(QSvgRenderer(QString((folder / "kr.svg").c_str())).isValid());
        QVERIFY(content_of(folder / "kr.svg").contains("Brine saturation"));
        QVERIFY(content_of(folder / "kr.pdf").starts_with("%PDF") &&
                !content_of(folder / "kr.pdf").contains("/Subtype /Image"));
        QVERIFY(content_of(folder / "kr.csv").contains("Brine,1,1,"));

        user.trigger("page_figure");
        user.save_figure(folder / "page.svg");
        for (const char* title : {"Lag, µm", "Radius, µm", "Pc, kPa"}) {
            QVERIFY2(content_of(folder / "page.svg").contains(title), title);
        }
        user.open_figure("pc_plot");
        user.type("figure_width_mm", "254");
        user.click("figure_white");
        user.click("copy_figure");
        wait_until([] { return QApplication::activeModalWidget() == nullptr; });
        QCOMPARE(QApplication::clipboard()->image().width(), 1000);
        QCOMPARE_LT(QApplication::clipboard()->image().pixelColor(1, 1).lightness(), 90);
        QSettings().remove("figure_white");
        user.trigger("dark_theme");
    }

    void a_track_that_is_saved_alone_has_its_depths() {
        const Scratch folder;
        User user;
        user.window.open(Path(__FILE__).parent_path() / "../project/kept/format_1_results.arenite");
        user.wait();
        user.go_to(PageId::well);
        for (const int group : {0, 1}) {
            user.open_figure("permeability_track");
            user.choose("figure_of", group);
            user.save_figure(folder / text("{}.svg", group));
            const QString drawing = qt(content_of(folder / text("{}.svg", group)));
            QCOMPARE(drawing.count("Depth, m"), 1);
            QCOMPARE(drawing.contains("Shale curve"), group == 1);
        }
    }

    void the_invasion_and_a_turn_are_movies() {
        const Scratch folder;
        User user;
        user.add_scan(sphere_pack({48, 48, 48}, 7, 0.3, 1));
        user.trigger("run_check");
        user.wait();
        user.show_tab("check_tabs", 1);
        std::array<std::vector<double>, 2> orange;
        for (const int motion : {0, 1}) {
            user.find("fluids_volume")->findChild<QAction*>("export_movie")->trigger();
            user.choose("movie_of", motion);
            user.type("movie_width", "321");
            user.type("movie_height", "240");
            user.type("movie_seconds", "0.4");
            const Path file = folder / text("a:{}.mp4", motion);
            user.save_figure(file, "save_movie");
            QProcess player;
            player.start("ffmpeg", {"-i", file.c_str(), "-f", "rawvideo", "-pix_fmt", "bgra", "-"});
            QVERIFY(player.waitForFinished());
            const QByteArray frames = player.readAllStandardOutput();
            constexpr qsizetype frame_bytes = 320 * 240 * 4;
            QCOMPARE(frames.size(), 10 * frame_bytes);
            for (qsizetype first = 0; first < frames.size(); first += frame_bytes) {
                const QImage frame(reinterpret_cast<const uchar*>(frames.data() + first), 320, 240,
                                   QImage::Format_RGB32);
                orange.at(motion).push_back(
                    pixels_of(frame, [](QRgb each) { return is_orange(each); }));
            }
        }
        QVERIFY(orange[0].front() < 200 && orange[0].back() > 5000);
        QVERIFY(std::ranges::min(orange[1]) > 2000 &&
                std::ranges::max(orange[1]) > 1.03 * std::ranges::min(orange[1]));
        QCOMPARE(user.find<QSlider>("saturation")->value(), 40);
    }

    void the_manual_opens_at_the_pages_topic_and_its_links_lead_on() {
        User user;
        user.go_to(PageId::compare);
        user.trigger("open_manual");
        QTest::qWait(100);
        auto* manual = user.find<QTextBrowser>("manual");
        QVERIFY(manual->toPlainText().startsWith("The window"));
        user.keep_picture("manual");
        QCOMPARE(manual->cursorForPosition({40, 20}).block().text(), "Comparing cases");
        Q_EMIT manual->anchorClicked(QUrl("wells.md"));
        QVERIFY(manual->source().path().endsWith("docs/wells.md") &&
                manual->toPlainText().contains("plugs"));
    }
};

} // namespace

QTEST_MAIN(SeeingTest)
#include "seeing_test.moc"
