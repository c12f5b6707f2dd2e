#pragma once

#include "ui/plots/curve_plot.h"


class QGridLayout;

namespace arenite::ui {

/// Any number of plots, in rows.
class PlotGrid : public QWidget {
public:
    /// Its plots are named `name` and their number.
    explicit PlotGrid(const char* name);

    void show_figures(const std::vector<Figure>& figures);

private:
    QGridLayout* grid_;
    std::vector<CurvePlot*> plots_;
};

} // namespace arenite::ui
