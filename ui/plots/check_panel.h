#pragma once

#include "ui/workspace.h"

#include <QWidget>

class QLabel;
class QTabBar;
class QTableWidget;

namespace arenite::ui {

class CurvePlot;

/// Compares the generated rock with the scan, or with the model's training rock if no scan is open.
class CheckPanel : public QWidget {
public:
    explicit CheckPanel(Workspace& workspace);

private:
    void show_results();

    Workspace& workspace_;
    CurvePlot* s2_;
    CurvePlot* kr_;
    QTableWidget* figures_;
    QTabBar* process_;
    QLabel* warning_;
};

} // namespace arenite::ui
