#pragma once

#include "base/figure.h"
#include "ui/figures/drawable.h"

namespace arenite::ui {

/// Draws points in a curve's stroke. Bars stand on `floor`.
void draw_stroke(QPainter& painter, const Curve& curve, const QPolygonF& points, double floor);

/// Those of a figure's curves that its legend names, without their points.
std::vector<Curve> legend_entries(const Figure& figure);
int width_of_entry(const Curve& entry, const QFontMetrics& metrics);
/// Its name is cut short if it does not fit.
void paint_entry(QPainter& painter, const Curve& entry, const QRectF& row, const QColor& ink);

/// The legend of several plots, in rows below them.
class LegendStrip : public QWidget, public Drawable {
public:
    LegendStrip();

    void show_entries(std::vector<Curve> entries);
    Strokes strokes(QSize size, const Paper& paper) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<Curve> entries_;
};

} // namespace arenite::ui
