#pragma once

#include "ui/plots/curve_plot.h"

class QGridLayout;

namespace arenite::ui {

class LegendStrip;

/// Any number of plots, in rows.
class PlotGrid : public QWidget {
public:
    /// Its plots are named `name` and their number.
    explicit PlotGrid(const char* name);

    /// A plot whose curves are all in the shared legend has none of its own.
    void show_figures(const std::vector<Figure>& figures, std::vector<Curve> shared_legend = {});

private:
    QGridLayout* grid_;
    LegendStrip* legend_;
    std::vector<CurvePlot*> plots_;
};

} // namespace arenite::ui
