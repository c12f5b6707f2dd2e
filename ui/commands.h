#pragma once

#include "ui/workspace.h"

#include <QAction>

namespace arenite::ui {

/// What the menus and buttons do. Each action is enabled only while it can work.
class Commands : public QObject {
public:
    /// Dialogs open over `window`. `shown` says which rock an export takes.
    Commands(QWidget* window, Workspace& workspace, std::function<RockRole()> shown);

    void update_enabled();

    QAction* open_scan;
    QAction* open_model;
    QAction* train;
    QAction* grid_from_scan;
    QAction* open_grid;
    QAction* save_grid;
    QAction* export_volume;
    QAction* export_table;

private:
    QAction* action(const char* name, const QString& label, const QString& short_label,
                    const QString& tip, const std::function<void()>& act);
    void confirm_scan(const PendingScan& pending);
    void confirm_training(const QString& file);

    QWidget* window_;
    Workspace& workspace_;
    std::function<RockRole()> shown_;
};

} // namespace arenite::ui
