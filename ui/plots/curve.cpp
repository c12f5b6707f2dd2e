#include "ui/plots/curve.h"

#include "ui/colours.h"

#include <QPainter>
#include <cmath>
#include <qwt_graphic.h>
#include <qwt_scale_map.h>
#include <qwt_text.h>

namespace arenite::ui {

CurveItem::CurveItem(Curve curve, bool along_well, bool logarithmic)
    : QwtPlotItem(QwtText(QString::fromStdString(curve.name), QwtText::PlainText)),
      curve_(std::move(curve)), along_well_(along_well), logarithmic_(logarithmic) {
    curve_.x.resize(std::min(curve_.x.size(), curve_.y.size()));
    setItemAttribute(AutoScale);
    setItemAttribute(Legend, curve_.in_legend && !curve_.name.empty());
    setRenderHint(RenderAntialiased);
    setLegendIconSize({18, 8});
    setZ(20);
}

bool CurveItem::is_drawn(std::size_t point) const {
    return std::isfinite(curve_.x[point] + curve_.y[point]) &&
           (!logarithmic_ || (along_well_ ? curve_.x : curve_.y)[point] > 0);
}

QPointF CurveItem::edge(std::size_t point, const std::vector<double>& values) const {
    const bool usable = point < values.size() && std::isfinite(values[point]) &&
                        (!logarithmic_ || values[point] > 0);
    return {usable && along_well_ ? values[point] : curve_.x[point],
            usable && !along_well_ ? values[point] : curve_.y[point]};
}

QRectF CurveItem::boundingRect() const {
    QPolygonF points;
    for (std::size_t point = 0; point < curve_.x.size(); ++point) {
        if (is_drawn(point)) {
            points << edge(point, curve_.low) << edge(point, curve_.high);
        }
    }
    return points.isEmpty() ? QwtPlotItem::boundingRect() : points.boundingRect();
}

void CurveItem::stroke(QPainter& painter, const QPolygonF& points, double floor) const {
    // A line of more than one pixel is slow to draw through thousands of points.
    painter.setPen(QPen(colours::of(curve_.colour),
                        points.size() > 500 || curve_.stroke == Stroke::thin_line ? 1 : 1.8,
                        curve_.stroke == Stroke::dashed ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(curve_.stroke == Stroke::dots ? QBrush(colours::of(curve_.colour)) : QBrush());
    if (curve_.stroke == Stroke::bars) {
        const double width = points.size() > 1 ? 0.9 * (points[1].x() - points[0].x()) : 8;
        for (const QPointF& point : points) {
            if (point.y() < floor - 1.5) {
                painter.fillRect(QRectF(point.x() - width / 2, point.y(), width, floor - point.y()),
                                 colours::of(curve_.colour));
            }
        }
    } else if (curve_.stroke == Stroke::dots || curve_.stroke == Stroke::rings ||
               points.size() == 1) {
        const double radius = curve_.stroke == Stroke::rings ? 3.5 : 1.8;
        for (const QPointF& point : points) {
            painter.drawEllipse(point, radius, radius);
        }
    } else {
        painter.drawPolyline(points);
    }
}

void CurveItem::draw(QPainter* painter, const QwtScaleMap& x_map, const QwtScaleMap& y_map,
                     const QRectF& canvas) const {
    const auto place = [&](std::size_t point, const std::vector<double>& values) {
        const QPointF at = QwtScaleMap::transform(x_map, y_map, edge(point, values));
        return QPointF(std::clamp(at.x(), -1e5, 1e5), std::clamp(at.y(), -1e5, 1e5));
    };
    for (std::size_t first = 0, end = 0; first < curve_.x.size(); first = end + 1) {
        QPolygonF line;
        QPolygonF band;
        for (end = first; end < curve_.x.size() && is_drawn(end); ++end) {
            line << place(end, {});
            if (!curve_.low.empty()) {
                band.append(place(end, curve_.low));
                band.prepend(place(end, curve_.high));
            }
        }
        QColor faint = colours::of(curve_.colour);
        faint.setAlpha(70);
        painter->setPen(Qt::NoPen);
        painter->setBrush(faint);
        painter->drawPolygon(band);
        stroke(*painter, line, canvas.bottom());
    }
}

QwtGraphic CurveItem::legendIcon(int /*index*/, const QSizeF& size) const {
    QwtGraphic icon;
    icon.setDefaultSize(size);
    icon.setRenderHint(QwtGraphic::RenderPensUnscaled);
    QPainter painter(&icon);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box({}, size);
    painter.fillRect(box, QColor(0, 0, 0, 1)); // the icon is scaled to what it has drawn
    const bool is_line = curve_.stroke == Stroke::line || curve_.stroke == Stroke::thin_line ||
                         curve_.stroke == Stroke::dashed;
    stroke(painter,
           is_line ? QPolygonF{{1, box.center().y()}, {box.right() - 1, box.center().y()}}
                   : QPolygonF{box.center()},
           box.bottom());
    painter.end();
    return icon;
}

} // namespace arenite::ui
