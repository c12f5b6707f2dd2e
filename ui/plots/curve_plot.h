#pragma once

#include <qwt_plot.h>
#include <vector>

namespace arenite::ui {

struct Curve {
    /// A curve with no name has no entry in the legend.
    QString name;
    std::vector<double> x;
    std::vector<double> y;
    QColor colour;
    Qt::PenStyle style = Qt::SolidLine;
};

/// A line plot that shows the values under the pointer.
class CurvePlot : public QwtPlot {
public:
    CurvePlot(const char* name, const QString& x_title, const QString& y_title,
              Qt::Alignment legend_corner);

    void show_curves(const std::vector<Curve>& curves);

    [[nodiscard]] QSize sizeHint() const override { return {360, 190}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {280, 150}; }
};

} // namespace arenite::ui
