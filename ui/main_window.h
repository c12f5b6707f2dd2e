#pragma once

#include "ui/workspace.h"

#include <QMainWindow>

namespace arenite::ui {

class Commands;

class MainWindow : public QMainWindow {
public:
    /// The workspace must outlive the window.
    explicit MainWindow(Workspace& workspace);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void add_menus(const Commands& commands);
    void tell(bool failure, const QString& title, const QString& message);

    Workspace& workspace_;
};

} // namespace arenite::ui
