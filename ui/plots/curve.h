#pragma once

#include "base/figure.h"

#include <QColor>
#include <QString>
#include <qwt_plot_item.h>
#include <vector>

namespace arenite::ui {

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
