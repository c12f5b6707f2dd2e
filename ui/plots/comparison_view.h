#pragma once

#include "study/rock/comparison.h"
#include "ui/plots/curve_plot.h"

class QTableWidget;

namespace arenite::ui {

/// Generated rock against real rock, in a table and six plots, each with its misfit.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    ComparisonView();

    /// The comparison must hold a rock.
    void show_rocks(const Comparison& rocks, Process process, bool logarithmic);

private:
    void show_table(const Comparison& rocks);

    QTableWidget* figures_;
    std::array<CurvePlot*, 6> plots_;
};

} // namespace arenite::ui
