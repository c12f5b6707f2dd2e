#pragma once

#include "io/plot_scale.h"

#include <QFont>
#include <QPainter>
#include <QPalette>

namespace arenite::ui {

/// How a figure is seen.
struct PlotView {
    PlotScale x;
    PlotScale y;
    /// If so, y is depth and runs down, and x is the axis of values.
    bool along_well = false;
    bool has_y_axis = true;
    bool has_legend = true;
    /// With none, the legend goes where it hides least.
    Qt::Alignment legend_corner = {};
};

/// Lays a figure out at a size, and paints it on the screen or on a sheet.
class PlotPainter {
public:
    /// The figure must outlive it.
    PlotPainter(const Figure& figure, const PlotView& view, QSize size, QFont font,
                QPalette palette);

    /// Within the axes.
    [[nodiscard]] const QRectF& canvas() const { return canvas_; }
    [[nodiscard]] QPointF pixel_of(QPointF values) const;
    [[nodiscard]] QPointF values_at(QPointF pixel) const;

    /// All but the figure's lines, which may move while the rest stays.
    void paint(QPainter& painter) const;
    void paint_lines(QPainter& painter) const;
    /// The values of the nearest point of a curve, or else those under the pointer.
    void paint_readout(QPainter& painter, QPointF pointer) const;

private:
    void paint_axes(QPainter& painter) const;
    void paint_span(QPainter& painter, const Span& span) const;
    void paint_curve(QPainter& painter, const Curve& curve) const;
    void paint_legend(QPainter& painter) const;
    [[nodiscard]] double hidden_by(const QRectF& box) const;

    const Figure& figure_;
    PlotView view_;
    QSize size_;
    QFont font_;
    QFontMetrics metrics_;
    QPalette palette_;
    std::vector<double> y_ticks_;
    QRectF canvas_;
};

} // namespace arenite::ui
