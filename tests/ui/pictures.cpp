// Takes a picture of every page: pictures FOLDER [all]. `./dev pictures` runs it.

#include "base/random.h"
#include "io/tables/tables.h"
#include "operations/edit_grid.h"
#include "support/user.h"
#include "ui/grid/grid_canvas.h"
#include "ui/widgets.h"

#include <QListWidget>
#include <QScreen>
#include <QTabWidget>
#include <iostream>

using namespace arenite;
using namespace arenite::testing;
using ui::PageId;

namespace {

using Shoot = std::function<void(const char*)>;

void shoot_demo(User& user, const Shoot& shoot) {
    shoot("start");
    user.click("demo");
    user.wait();
    user.click("cutaway");
    shoot("generate");
    user.go_to(PageId::check);
    shoot("demo_check");
    user.go_to(PageId::well);

    shoot("zones");
    user.click("run_study");
    user.wait();
    // Made-up plugs, as only Berea may be pictured.
    const WellLog log = *user.current(ItemKind::log).get<WellLog>();
    std::vector<Column> plugs{{"Depth"}, {"Porosity (%)"}, {"Kh (mD)"}};
    Random random(1);
    for (std::size_t sample = 34; sample < 250; sample += sample == 148 ? 38 : 2) {
        const double porosity = log.curves[0].values[sample] + 0.012 * random.normal();
        add_row(plugs, {},
                {log.depth_m[sample], 100 * porosity,
                 std::pow(10, 15 * porosity - 1 + 0.25 * random.normal())});
    }
    const Scratch folder;
    write_file(folder / "plugs.csv", csv_table(plugs));
    user.find<QTabWidget>("well_tabs")->setCurrentIndex(1);
    user.click("read_plugs");
    user.name_file(folder / "plugs.csv");
    user.wait();
    user.choose("reading_plug_depth_unit", 1);
    user.click("read_file");
    user.wait();
    shoot("core");
    user.find<QTabWidget>("well_tabs")->setCurrentIndex(2);
    shoot("well");
    user.go_to(PageId::porosity);
    user.click("copy_grid");
    user.choose("plane", 1);
    user.type("cells_zyx_x", "6");
    user.click("resize");
    user.wait();
    user.click("soft");
    user.type("brush_radius", "1.5");
    user.type("brush_porosity", "0.38");
    auto* canvas = user.find<ui::GridCanvas>("grid_canvas");
    user.drag(canvas, canvas->square_of({1, 0, 3}).center().toPoint(),
              canvas->square_of({2, 0, 4}).center().toPoint());
    user.drag(canvas, canvas->square_of({3, 0, 0}).center().toPoint(),
              canvas->square_of({3, 0, 1}).center().toPoint(), Qt::ShiftModifier);
    user.click("lock");
    user.wait();
    shoot("grid");
    QTest::keyClick(canvas, Qt::Key_Escape);
    user.choose("property", 1);
    user.choose("edit_edit", static_cast<int>(operations::Edit::cross_beds));
    user.click("apply");
    user.wait();
    shoot("grain_size");
    user.choose("property", 0);
}

void shoot_flow(User& user, const Shoot& shoot) {
    user.choose("subject", 1);
    user.show_tab("check_tabs", 1);
    user.choose("process", 1);
    user.wait();
    shoot("fluids");
    user.choose("process", 0);
    user.choose("fluids_in", 0);
    user.wait();
    shoot("network");
    user.show_tab("check_tabs", 3);
    shoot("profiles");
    user.show_tab("check_tabs", 2);
    shoot("velocity");

    // The figure itself, and not the window.
    user.trigger("page_figure");
    user.type("figure_dpi", "150");
    shoot("figure_dialog");
    const Path figure =
        std::filesystem::absolute(ui::to_path(QApplication::arguments().value(1)) / "figure.png");
    std::filesystem::remove(figure);
    user.save_figure(figure);

    user.click("subsamples");
    user.wait();
    shoot("subsamples");
    user.go_to(PageId::compare);
    user.choose("sweep_of", 1);
    user.click("run_sweep");
    user.wait();
    user.choose("process", 1);
    shoot("compare");
    user.click("compare_all");
    shoot("compare_all");
}

void shoot_berea(User& user, const Shoot& shoot) {
    user.drop(data_folder() / "data" / "volumes" / "berea_400.tif");
    user.wait();
    user.find<QListWidget>("labels")->item(1)->setCheckState(Qt::Checked);
    user.type("voxel_um", "5.345");
    for (const auto& [field, value] :
         {std::pair("crop_from_z", "272"), {"crop_to_y", "384"}, {"crop_to_x", "384"}}) {
        user.type(field, value);
    }
    user.wait();
    shoot("import");
    user.click("import");
    user.wait();
    user.go_to(PageId::porosity);
    user.click("grid_from_scan");
    user.wait();
    user.go_to(PageId::generate);
    user.type("realisations", "3");
    user.click("generate");
    user.wait();
    user.click("beside_scan");
    user.choose("overlay", 1);
    shoot("beside");
    user.click("beside_scan");
    user.choose("overlay", 4);
    user.click("display");
    user.wait();
    shoot("pore_size");
    user.click("display");
    user.go_to(PageId::check);
    user.choose("axis", 2);
    user.click("check");
    user.wait();
    shoot("check");
    shoot_flow(user, shoot);
    user.go_to(PageId::exports);
    shoot("export");
    user.go_to(PageId::train);
    user.type("minutes", "0.5");
    user.click("train");
    QTest::qWait(27'000);
    shoot("train");
}

} // namespace

int main(int argc, char** argv) try {
    prepare_for_tests();
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    User user;
    const Shoot shoot = [&](const char* name) {
        // With "all", at both sizes and in both themes, to look for what is clipped.
        const bool all = arguments.contains("all");
        for (int look = 0; look < (all ? 4 : 1); ++look) {
            user.window.resize(look < 2 ? QSize(1366, 768) : QSize(1920, 1080));
            QTest::qWait(900);
            QApplication::primaryScreen()
                ->grabWindow(0, 0, 0, user.window.width(), user.window.height())
                .save(QString("%1/%2%3.png")
                          .arg(arguments.value(1), name, all ? QString::number(look) : ""));
            if (all) {
                user.trigger("dark_theme");
            }
        }
        user.window.resize(1366, 768);
        QTest::qWait(100);
    };
    shoot_demo(user, shoot);
    shoot_berea(user, shoot);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
