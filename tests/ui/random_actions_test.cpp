#include "base/installation.h"
#include "base/random.h"
#include "io/volumes/volume_files.h"
#include "study/well/demo.h"
#include "support/rocks.h"
#include "support/user.h"
#include "ui/form.h"
#include "ui/tasks/well.h"

#include <QDialog>
#include <QMessageBox>
#include <QSlider>
#include <QTreeWidget>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/// Fontconfig keeps pointers as offsets, which the leak check cannot follow.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig";
}
#endif

using namespace arenite;
using namespace arenite::testing;
using namespace arenite::ui;

namespace {

class Monkey {
public:
    explicit Monkey(User& user)
        : user_(user), random_(qEnvironmentVariableIntValue("ARENITE_SEED")) {}

    void act(const Path& scan) {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            // Projects are kept, so that the walk stays in a full one. Figures go to the clipboard.
            if (dialog->findChild<QWidget*>("copy_figure") != nullptr && random_.below(6) > 0) {
                use(pick(seen_widgets(dialog)));
            } else {
                dialog->reject();
            }
            return;
        }
        const Index kind = random_.below(100);
        if (kind < 12) {
            user_.go_to(static_cast<PageId>(1 + random_.below(8)));
        } else if (kind < 18) {
            user_.trigger(
                pick(std::vector{"undo", "undo", "redo", "run_generate", "run_check", "cancel_all",
                                 "dark_theme", "page_figure", "copy_command", "compare_items"}));
        } else if (kind < 24) {
            select_or_delete();
        } else if (kind < 25) {
            user_.drop(scan);
        } else if (kind < 28) {
            const QWidget* widget = pick(seen_widgets(&user_.window));
            if (auto* action = widget->findChild<QAction*>(
                    pick(std::vector{"export_figure", "export_movie", "set_axes"}))) {
                action->trigger();
            }
        } else if (kind < 33) {
            user_.go_to(PageId::check);
            user_.find<QTabWidget>("check_tabs")
                ->setCurrentIndex(static_cast<int>(random_.below(5)));
        } else {
            use(pick(seen_widgets(&user_.window)));
        }
    }

private:
    template <typename T>
    T pick(const std::vector<T>& choices) {
        return choices[random_.below(std::ssize(choices))];
    }

    static std::vector<QWidget*> seen_widgets(const QWidget* within) {
        std::vector<QWidget*> widgets;
        for (QWidget* widget : within->findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->isEnabled() && !widget->inherits("QLabel") &&
                widget->objectName() != "figure_menu" &&
                (!widget->toolTip().isEmpty() || widget->inherits("arenite::ui::CurvePlot") ||
                 widget->inherits("QTabBar"))) {
                widgets.push_back(widget);
            }
        }
        return widgets;
    }

    void select_or_delete() {
        if (!user_.project().items.empty()) {
            user_.window.bench().document.select(pick(user_.project().items).id);
            QApplication::processEvents();
        }
        if (random_.below(2) == 0) {
            user_.trigger("delete_item");
        } else if (const Item* item = user_.window.bench().document.selected()) {
            Q_EMIT user_.window.bench().result_opened(std::string(item->id));
        }
    }

    void use(QWidget* widget) {
        const auto place = [&] {
            return QPoint(static_cast<int>(1 + random_.below(widget->width() - 1)),
                          static_cast<int>(1 + random_.below(widget->height() - 1)));
        };
        if (widget->inherits("QDoubleSpinBox") || widget->inherits("QComboBox") ||
            widget->inherits("QSlider")) {
            QTest::keyClick(widget, random_.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else if (widget->inherits("QAbstractButton")) {
            QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
        } else if (const Index kind = random_.below(4); kind == 0) {
            user_.scroll(widget, static_cast<int>(random_.below(9) - 4),
                         random_.below(2) == 0 ? Qt::ControlModifier : Qt::NoModifier);
        } else if (kind == 1) {
            QTest::keyClick(widget, pick(std::vector{Qt::Key_Left, Qt::Key_Down, Qt::Key_1,
                                                     Qt::Key_Return, Qt::Key_Escape}));
        } else {
            const QPoint from = place();
            user_.drag(widget, from, kind == 2 ? from : place(),
                       random_.below(3) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        }
    }

    User& user_;
    Random random_;
};

void fill(User& user, const PoreMask& pores) {
    Document& document = user.window.bench().document;
    const Item model = make_item(ItemKind::model, "Model", load_model(starter_model_path()));
    const Item log = make_item(ItemKind::log, "Log", demo_log(*model.get<Model>()));
    document.add({model, log, make_item(ItemKind::scan, "Scan", PackedRock(Rock(pores, 5.345e-6))),
                  make_item(ItemKind::grid, "Grid", Grid(PorosityGrid({1, 1, 2}, 0.25)))});
    keep_settings(user.window.bench(), log,
                  {.conditioning = demo_study().conditioning,
                   .zones = {{"Zone", 1502, 1521, model.id}},
                   .levels = 1,
                   .realisations = 2,
                   .cells = {1, 1, 1}});
    user.trigger("run_generate");
    user.wait();
    user.trigger("run_check");
    user.wait();
}

class RandomActionsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepare_for_tests(); }

private Q_SLOTS:
    void a_thousand_leave_a_project_that_saves_and_opens() {
        const Scratch folder;
        const PoreMask pores = sphere_pack({64, 64, 128}, 9, 0.3, 1);
        write_volume(pores, {pores.shape(), 5.345e-6}, *volume_sink(folder / "scan.tif"));
        User user;
        Monkey monkey(user);
        for (int round = 0; round < 4; ++round) {
            fill(user, pores);
            for (int action = 0; action < 250; ++action) {
                monkey.act(folder / "scan.tif");
                QTest::qWait(2);
            }
            while (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->reject();
            }
            user.trigger("cancel_all");
            user.wait();
        }
        save_project(folder / "a.arenite", user.project(), {});
        QVERIFY(std::ranges::equal(open_project(folder / "a.arenite").project.items,
                                   user.project().items, {}, &Item::revision, &Item::revision));
        const QString log = user.find("job_log")->property("plainText").toString();
        QVERIFY(log.contains("cancelled") && log.contains("done in"));
    }

    void cleanupTestCase() {
#ifdef __SANITIZE_ADDRESS__
        // By the time of exit Mesa is unloaded, and what its globals hold would count as leaked.
        __lsan_do_leak_check();
#endif
    }
};

} // namespace

QTEST_MAIN(RandomActionsTest)
#include "random_actions_test.moc"
