#pragma once

#include "support/testing.h"
#include "ui/main_window.h"

#include <QApplication>

namespace arenite::testing {

/// Call before the QApplication is made. Settings and autosaves go to a folder that goes with it.
void prepare_for_tests();

/// Throws if it does not come true within three minutes.
void wait_until(const std::function<bool()>& condition);

/// The share of the pixels of a widget whose colour passes.
double share_of(QWidget* widget, const std::function<bool(QColor)>& passes);
bool is_blue(QColor colour);
bool is_orange(QColor colour);

/// Works the real window with the mouse and the keyboard.
class User {
public:
    /// Opens the window on a new project.
    explicit User(QSize size = {1366, 768});

    template <typename Widget = QWidget>
    Widget* find(const QString& name, const QWidget* within = nullptr) {
        for (Widget* widget : (within != nullptr ? within : &window)->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        throw std::runtime_error("No visible widget is named " + name.toStdString());
    }

    void go_to(ui::PageId page);
    void click(const QString& name);
    void trigger(const QString& action);
    void type(const QString& name, const QString& value);
    void choose(const QString& name, int index);
    void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers keys = {});
    void scroll(QWidget* widget, int notches, Qt::KeyboardModifiers keys = {});
    void drop(const Path& file);
    /// In the file dialog that is open or about to be.
    void name_file(const Path& file);
    void show_tab(const QString& tabs, int index);
    /// The dialog for a figure of a view, and the way from there to its file.
    void open_figure(const QString& view);
    void save_figure(const Path& file, const QString& button = "save_figure");
    /// In the message box that is open or about to be. Returns its text.
    QString answer(const QString& button);
    /// Until every job has ended and the views are drawn.
    void wait();
    QString text_of(const QString& label);
    /// Saves the screen, if ARENITE_PICTURES names a folder.
    void keep_picture(const QString& name);

    /// Adds a scan to the project, as an import would.
    void add_scan(const PoreMask& pores, double voxel_m = 5e-6);
    const Project& project() { return window.bench().document.project(); }
    Item current(ItemKind kind) { return window.bench().document.require(kind); }
    Index count_of(ItemKind kind) { return std::ranges::count(project().items, kind, &Item::kind); }
    PorosityGrid grid() { return current(ItemKind::grid).get<Grid>()->porosity; }

    ui::MainWindow window;
};

} // namespace arenite::testing
