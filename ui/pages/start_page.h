#pragma once

#include "ui/project_files.h"

#include <QListWidget>

namespace arenite::ui {

/// The demo, recent projects, and work that a crash left unsaved.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(ProjectFiles& files);

Q_SIGNALS:
    void demo_wanted();
    void scan_wanted();

private:
    void refresh();

    ProjectFiles& files_;
    QListWidget* recent_ = new QListWidget;
    QWidget* recovery_;
};

} // namespace arenite::ui
