#pragma once

#include "study/well/well_study.h"
#include "ui/plots/curve_plot.h"
#include "ui/workbench.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace arenite::ui {

/// The core of the current log's study, and how well it agrees with the log.
class CorePanel : public QWidget {
    Q_OBJECT

public:
    explicit CorePanel(Workbench& bench);

    /// `well` is null if the log cannot be conditioned.
    void show_core(const StudySettings& settings, const ConditionedLog* well);

private:
    void remove_selected();

    Workbench& bench_;
    QListWidget* list_;
    QLabel* match_;
    QPushButton* shift_ = nullptr;
    CurvePlot* crossplot_;
    double best_shift_m_ = 0;
};

} // namespace arenite::ui
