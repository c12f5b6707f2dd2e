#include "ui/plots/legend.h"
#include "base/text.h"
#include "ui/colours.h"
#include "ui/widgets.h"

namespace arenite::ui {

namespace {

constexpr int sample_width = 26;

/// The entries' places in rows of a width.
std::vector<QRectF> flow(const std::vector<Curve>& entries, const QFontMetrics& metrics,
                         int width) {
    std::vector<QRectF> places;
    QPointF next;
    for (const Curve& entry : entries) {
        const QSizeF size(std::min(width_of_entry(entry, metrics), width), metrics.height());
        next = next.x() + size.width() > width ? QPointF(0, next.y() + size.height()) : next;
        places.emplace_back(next, size);
        next.rx() += size.width() + size.height();
    }
    return places;
}

void paint_rows(QPainter& painter, const std::vector<Curve>& entries, QSize size,
                const QColor& ink) {
    const std::vector<QRectF> places = flow(entries, QFontMetrics(painter.font()), size.width());
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
        paint_entry(painter, entries[entry], places[entry], ink);
    }
}

} // namespace

void draw_stroke(QPainter& painter, const Curve& curve, const QPolygonF& points, double floor) {
    const QColor colour = colours::of(curve.colour);
    // A line of more than one pixel is slow to draw through thousands of points.
    painter.setPen(QPen(colour, points.size() > 500 || curve.stroke == Stroke::thin_line ? 1 : 1.8,
                        curve.stroke == Stroke::dashed ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(curve.stroke == Stroke::dots ? QBrush(colour) : QBrush());
    if (curve.stroke == Stroke::bars) {
        const double width = points.size() > 1 ? 0.9 * (points[1].x() - points[0].x()) : 8;
        for (const QPointF& point : points) {
            if (point.y() < floor - 1.5) {
                painter.fillRect(QRectF(point.x() - width / 2, point.y(), width, floor - point.y()),
                                 colour);
            }
        }
    } else if (curve.stroke == Stroke::dots || curve.stroke == Stroke::rings ||
               points.size() == 1) {
        const double radius = curve.stroke == Stroke::rings ? 3.5 : 1.8;
        for (const QPointF& point : points) {
            painter.drawEllipse(point, radius, radius);
        }
    } else {
        painter.drawPolyline(points);
    }
}

std::vector<Curve> legend_entries(const Figure& figure) {
    std::vector<Curve> entries;
    for (const Curve& curve : figure.curves) {
        if (curve.in_legend && !curve.name.empty()) {
            entries.push_back({single_line(curve.name), {}, {}, curve.colour, curve.stroke});
        }
    }
    return entries;
}

int width_of_entry(const Curve& entry, const QFontMetrics& metrics) {
    return sample_width + metrics.horizontalAdvance(qt(entry.name)) + 3;
}

void paint_entry(QPainter& painter, const Curve& entry, const QRectF& row, const QColor& ink) {
    const QPointF middle(row.left() + sample_width / 2.0 - 1, row.center().y());
    const bool is_line = entry.stroke == Stroke::line || entry.stroke == Stroke::thin_line ||
                         entry.stroke == Stroke::dashed;
    draw_stroke(painter, entry,
                is_line ? QPolygonF{middle - QPointF(9, 0), middle + QPointF(9, 0)}
                        : QPolygonF{middle},
                row.bottom() - 2);
    const QRectF room = row.adjusted(sample_width, 0, 0, 0);
    painter.setPen(ink);
    painter.drawText(
        room, Qt::AlignVCenter | Qt::TextDontClip,
        QFontMetricsF(painter.font()).elidedText(qt(entry.name), Qt::ElideMiddle, room.width()));
}

LegendStrip::LegendStrip() {
    QFont small = font();
    small.setPointSizeF(0.9 * small.pointSizeF());
    setFont(small);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void LegendStrip::show_entries(std::vector<Curve> entries) {
    constexpr int most_rows = 5;
    entries_ = std::move(entries);
    setHidden(entries_.empty());
    if (!entries_.empty()) {
        setFixedHeight(std::min(qRound(flow(entries_, fontMetrics(), width()).back().bottom()),
                                most_rows * fontMetrics().height()));
    }
    update();
}

void LegendStrip::resizeEvent(QResizeEvent* /*event*/) {
    show_entries(entries_);
}

void LegendStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_rows(painter, entries_, size(), palette().text().color());
}

Strokes LegendStrip::strokes(QSize size, const Paper& paper) {
    return {[entries = entries_, size, own = this->size(),
             ink = paper.white ? QColor(Qt::black) : palette().text().color()](QPainter& painter) {
        // It keeps its rows, so that none is lost.
        const double shrunk =
            std::min({1.0 * size.width() / own.width(), 1.0 * size.height() / own.height(), 1.0});
        painter.scale(shrunk, shrunk);
        paint_rows(painter, entries, own, ink);
    }};
}

} // namespace arenite::ui
