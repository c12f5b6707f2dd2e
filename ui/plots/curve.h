#pragma once

#include <QColor>
#include <QString>
#include <qwt_plot_item.h>
#include <vector>

namespace arenite::ui {

enum class Stroke : std::uint8_t { line, dashed, dots, rings, bars };

struct Curve {
    /// With no name it is left out of the legend.
    QString name;
    /// A line breaks at a gap.
    std::vector<double> x;
    std::vector<double> y;
    QColor colour;
    Stroke stroke = Stroke::line;
    /// The edges of a band around it, if it has one: in y, or along a well in x.
    std::vector<double> low = {};
    std::vector<double> high = {};
    /// Tells curves of one name apart, under the pointer and in a table.
    QString series = {};
    bool in_legend = true;

    [[nodiscard]] QString full_name() const {
        return series.isEmpty() ? name : name + ", " + series;
    }
};

class CurveItem : public QwtPlotItem {
public:
    /// On a logarithmic axis of values, those up to zero are gaps.
    CurveItem(Curve curve, bool along_well, bool logarithmic);

    [[nodiscard]] int rtti() const override { return Rtti_PlotUserItem; }
    [[nodiscard]] QRectF boundingRect() const override;
    [[nodiscard]] QwtGraphic legendIcon(int index, const QSizeF& size) const override;
    void draw(QPainter* painter, const QwtScaleMap& x_map, const QwtScaleMap& y_map,
              const QRectF& canvas) const override;

private:
    [[nodiscard]] bool is_drawn(std::size_t point) const;
    [[nodiscard]] QPointF edge(std::size_t point, const std::vector<double>& values) const;
    void stroke(QPainter& painter, const QPolygonF& points, double floor) const;

    Curve curve_;
    bool along_well_;
    bool logarithmic_;
};

} // namespace arenite::ui
