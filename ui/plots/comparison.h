#pragma once

#include "base/json.h"
#include "ui/plots/curve_plot.h"

#include <QTableWidget>

namespace arenite::ui {

/// Rock that has been checked: what check_rock() gives, or at least its "summary".
using Checked = std::shared_ptr<const Json>;

struct ComparedRocks {
    QString real_name = {};
    /// May be null.
    Checked real = nullptr;
    std::vector<Checked> generated = {};
    std::vector<double> wanted_porosity = {};
    bool imbibition = false;
    bool logarithmic = false;
};

/// Generated rock against real rock, in a table and six plots, each with its misfit.
class Comparison : public QWidget {
    Q_OBJECT

public:
    Comparison();

    void show_rocks(const ComparedRocks& rocks);

private:
    void show_figures(const ComparedRocks& rocks);

    QTableWidget* figures_;
    CurvePlot* s2_;
    CurvePlot* porosity_;
    CurvePlot* sizes_;
    CurvePlot* permeability_;
    CurvePlot* pc_;
    CurvePlot* kr_;
};

} // namespace arenite::ui
