// Times the window with a large rock open and a job running: window_bench SIDE. It prints JSON.

#include "base/installation.h"
#include "bench/stall.h"
#include "generator/generate.h"
#include "support/user.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QSlider>
#include <iostream>
#include <nlohmann/json.hpp>

using namespace arenite;
using namespace arenite::testing;
using ui::PageId;
using Json = nlohmann::ordered_json;

namespace {

/// Generated rock, mirrored out to the size.
Item large_rock(const Model& model, Index side) {
    const PoreMask tile = generate(model, PorosityGrid({3, 3, 3}, model.cells.mean)).rock.pores();
    PoreMask pores({side, side, side});
    const auto mirrored = [](Index at) { return at % 384 < 192 ? at % 384 : 383 - at % 384; };
    for_each_point(pores.shape(), [&](Point at) {
        pores[at] = tile[Point{mirrored(at.z), mirrored(at.y), mirrored(at.x)}];
    });
    return make_item(ItemKind::rock, "Large", PackedRock(Rock(std::move(pores), model.voxel_m)));
}

/// Each frame is waited for until it is on the screen.
double frames_a_second(QWidget* view, const std::function<void(int)>& step) {
    struct Watch : QObject {
        bool painted = false;
        bool eventFilter(QObject* /*view*/, QEvent* event) override {
            painted = painted || event->type() == QEvent::Paint;
            return false;
        }
    } watch;
    view->installEventFilter(&watch);
    constexpr int frames = 40;
    QElapsedTimer clock;
    clock.start();
    for (int frame = 0; frame < frames; ++frame) {
        watch.painted = false;
        step(frame);
        while (!watch.painted) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
    return 1000.0 * frames / static_cast<double>(clock.elapsed());
}

Json see_fluids(User& user) {
    Json result;
    QElapsedTimer clock;
    user.trigger("run_check");
    result["checking_stall_ms"] = longest_stall([&] { user.wait(); });
    clock.start();
    result["placing_stall_ms"] = longest_stall([&] { user.show_tab("check_tabs", 1); });
    result["placing_s"] = static_cast<double>(clock.elapsed()) / 1000;
    auto* slider = user.find<QSlider>("saturation");
    slider->setSliderDown(true);
    result["slider_frames_per_s"] = frames_a_second(
        user.find("fluids_slice_x"), [&](int frame) { slider->setValue(10 + 2 * frame); });
    slider->setSliderDown(false);
    user.wait();
    const Scratch folder;
    user.open_figure("fluids_volume");
    user.type("figure_width_mm", "203.2");
    user.type("figure_dpi", "500");
    user.click("save_figure");
    user.name_file(folder / "a.png");
    clock.start();
    result["figure_stall_ms"] = longest_stall(
        [&] { wait_until([] { return QApplication::activeModalWidget() == nullptr; }); });
    result["figure_s"] = static_cast<double>(clock.elapsed()) / 1000;
    user.show_tab("check_tabs", 0);
    user.go_to(PageId::generate);
    user.wait();
    for (const auto& [name, overlay] : {std::pair("pore_size", 4), {"grain_size", 5}}) {
        clock.start();
        user.find<QComboBox>("overlay")->setCurrentIndex(overlay);
        const double stall = longest_stall([&] { user.wait(); });
        result[name] = {{"stall_ms", stall}, {"s", static_cast<double>(clock.elapsed()) / 1000}};
    }
    user.find<QComboBox>("overlay")->setCurrentIndex(0);
    return result;
}

Json browse(User& user) {
    Json rates;
    for (const char* name : {"slice_z", "slice_y", "slice_x"}) {
        auto* slice = user.find(name);
        rates[name] =
            frames_a_second(slice, [&](int frame) { user.scroll(slice, frame < 20 ? 1 : -1); });
    }
    auto* volume = user.find("volume");
    QTest::mousePress(volume, Qt::LeftButton, {}, {10, 50});
    rates["volume"] =
        frames_a_second(volume, [&](int frame) { QTest::mouseMove(volume, {13 + 3 * frame, 50}); });
    QTest::mouseRelease(volume, Qt::LeftButton);
    return rates;
}

double seconds_to_cancel(User& user) {
    QElapsedTimer clock;
    clock.start();
    user.trigger("cancel_all");
    wait_until([&] { return user.window.bench().jobs.listed().empty(); });
    return static_cast<double>(clock.elapsed()) / 1000;
}

Json time_jobs(User& user) {
    Json result;
    const std::vector<std::tuple<const char*, PageId, const char*>> jobs{
        {"generate", PageId::generate, "generate"},
        {"check", PageId::check, "check"},
        {"stokes", PageId::check, "stokes"},
        {"train", PageId::train, "train"}};
    for (const auto& [name, page, button] : jobs) {
        double slowest = 0;
        double stall = 0;
        int cancels = 0; // a job may have ended, or been refused for lack of memory
        for (const int after_ms : {700, 2300, 5100}) {
            user.go_to(page);
            user.click(button);
            user.go_to(PageId::generate);
            QTest::qWait(400);
            stall = std::max(stall, longest_stall([&] {
                                 QTest::qWait(after_ms);
                                 cancels += user.window.bench().jobs.listed().empty() ? 0 : 1;
                                 slowest = std::max(slowest, seconds_to_cancel(user));
                             }));
        }
        result[name] = {{"longest_stall_ms", stall}, {"cancel_s", slowest}, {"cancels", cancels}};
    }
    return result;
}

} // namespace

int main(int argc, char** argv) try {
    prepare_for_tests();
    const QApplication application(argc, argv);
    const Index side = QApplication::arguments().value(1).toInt();
    User user;
    ui::Document& document = user.window.bench().document;
    const Model model = load_model(starter_model_path());
    document.add({make_item(ItemKind::grid, "Small", Grid(PorosityGrid({2, 2, 2}, 0.2)))});
    user.trigger("run_generate");
    user.wait();
    const Item rock = large_rock(model, side);
    Json result;
    QElapsedTimer clock;
    clock.start();
    result["opening_stall_ms"] = longest_stall([&] {
        document.add(
            {rock, make_item(ItemKind::grid, "Large", Grid(PorosityGrid({9, 9, 9}, 0.2)))});
        user.wait();
    });
    result["opening_s"] = static_cast<double>(clock.elapsed()) / 1000;
    result["idle_frames_per_s"] = browse(user);
    user.click("generate");
    QTest::qWait(500);
    result["busy_frames_per_s"] = browse(user);
    seconds_to_cancel(user);
    if (QApplication::arguments().contains("jobs")) {
        result["flow"] = see_fluids(user);
        user.add_scan(rock.get<PackedRock>()->unpack().pores().crop({{}, {192, 192, 256}}),
                      model.voxel_m);
        result["jobs"] = time_jobs(user);
        user.type("seed", "1");
        document.add({make_item(ItemKind::grid, "Usual", Grid(PorosityGrid({4, 4, 4}, 0.2)))});
        QTest::qWait(300);
        result["finishing_stall_ms"] = longest_stall([&] {
            user.click("generate");
            user.wait();
        });
    }
    std::cout << result << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
