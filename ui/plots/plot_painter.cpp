#include "ui/plots/plot_painter.h"
#include "base/text.h"
#include "ui/colours.h"
#include "ui/plots/legend.h"
#include "ui/widgets.h"

#include <QStyle>
#include <ranges>

namespace arenite::ui {

namespace {

constexpr double tick_length = 5;

QFont smaller(QFont font) {
    font.setPointSizeF(0.9 * font.pointSizeF());
    return font;
}

QString label_of_tick(double value) {
    return qt(text("{:.7g}", value == 0 ? 0.0 : value));
}

int widest_label(const std::vector<double>& ticks, const QFontMetrics& metrics) {
    return std::ranges::fold_left(ticks, 0, [&](int widest, double tick) {
        return std::max(widest, metrics.horizontalAdvance(label_of_tick(tick)));
    });
}

} // namespace

PlotPainter::PlotPainter(const Figure& figure, const PlotView& view, QSize size, QFont font,
                         QPalette palette)
    : figure_(figure), view_(view), size_(size), font_(smaller(std::move(font))), metrics_(font_),
      palette_(std::move(palette)) {
    const int line = metrics_.height();
    // Tracks share their depths, whether or not they have a title.
    const double top = view.along_well || !figure.title.empty() ? line + 6 : line / 2.0 + 1;
    const double height = std::max(size.height() - top - 2 * line - tick_length - 3, 10.0);
    y_ticks_ = view.y.ticks(std::clamp(static_cast<int>(height / (1.8 * line)), 2, 7));
    const double left = view.has_y_axis ? (figure.y_title.empty() ? 0 : line + 2) +
                                              widest_label(y_ticks_, metrics_) + tick_length + 4
                                        : line;
    canvas_ = QRectF(left, std::floor(top), std::max(size.width() - left - line, 10.0),
                     std::floor(height));
}

QPointF PlotPainter::pixel_of(QPointF values) const {
    // Far outside, a painter loses its precision.
    return {std::clamp(std::lerp(canvas_.left(), canvas_.right(), view_.x.place(values.x())), -1e5,
                       1e5),
            std::clamp(std::lerp(canvas_.bottom(), canvas_.top(), view_.y.place(values.y())), -1e5,
                       1e5)};
}

QPointF PlotPainter::values_at(QPointF pixel) const {
    return {view_.x.value((pixel.x() - canvas_.left()) / canvas_.width()),
            view_.y.value((canvas_.bottom() - pixel.y()) / canvas_.height())};
}

void PlotPainter::paint_axes(QPainter& painter) const {
    const int line = metrics_.height();
    const QPen ink(palette_.text().color(), 1);
    const QPen faint(QColor(128, 128, 128, 45), 1);
    const auto write = [&](const QRectF& room, int alignment, const QString& words) {
        painter.setPen(ink);
        painter.drawText(
            room, alignment | Qt::TextDontClip | Qt::TextSingleLine,
            QFontMetricsF(painter.font()).elidedText(words, Qt::ElideMiddle, room.width()));
    };
    // As many as leave their labels room.
    int steps = 6;
    while (steps > 1 && static_cast<double>(std::ssize(view_.x.ticks(steps)) - 1) *
                                (widest_label(view_.x.ticks(steps), metrics_) + line / 2.0) >
                            canvas_.width()) {
        --steps;
    }
    for (const double tick : view_.x.ticks(steps)) {
        const double x = pixel_of({tick, view_.y.from}).x();
        painter.setPen(faint);
        painter.drawLine(QLineF(x, canvas_.top(), x, canvas_.bottom()));
        const double width = metrics_.horizontalAdvance(label_of_tick(tick)) + 2;
        write({std::max(std::min(x - width / 2, size_.width() - width), 0.0),
               canvas_.bottom() + tick_length + 1, width, 1.0 * line},
              Qt::AlignCenter, label_of_tick(tick));
        painter.drawLine(QLineF(x, canvas_.bottom(), x, canvas_.bottom() + tick_length));
    }
    painter.setPen(ink);
    painter.drawLine(canvas_.bottomLeft(), canvas_.bottomRight());
    for (const double tick : y_ticks_) {
        const double y = pixel_of({view_.x.from, tick}).y();
        painter.setPen(faint);
        painter.drawLine(QLineF(canvas_.left(), y, canvas_.right(), y));
        if (view_.has_y_axis) {
            write({0, y - line / 2.0, canvas_.left() - tick_length - 2, 1.0 * line},
                  Qt::AlignRight | Qt::AlignVCenter, label_of_tick(tick));
            painter.drawLine(QLineF(canvas_.left() - tick_length, y, canvas_.left(), y));
        }
    }
    // A title is centred on the canvas as far as it fits there.
    const auto across = [&](const std::string& words, double top) {
        const double width = std::min<double>(
            QFontMetrics(painter.font()).horizontalAdvance(qt(words)) + 4, size_.width());
        write({std::min(std::max(canvas_.center().x() - width / 2, 0.0), size_.width() - width),
               top, width, 1.0 * line},
              Qt::AlignCenter, qt(words));
    };
    across(figure_.x_title, canvas_.bottom() + tick_length + line + 1);
    if (view_.has_y_axis) {
        painter.drawLine(canvas_.bottomLeft(), canvas_.topLeft());
        painter.save();
        painter.translate(0, canvas_.center().y());
        painter.rotate(-90);
        write({-size_.height() / 2.0, 0, 1.0 * size_.height(), 1.0 * line}, Qt::AlignCenter,
              qt(figure_.y_title));
        painter.restore();
    }
    QFont bold = font_;
    bold.setBold(true);
    painter.setFont(bold);
    across(figure_.title, 1);
    painter.setFont(font_);
}

void PlotPainter::paint_span(QPainter& painter, const Span& span) const {
    const auto edge = [&](double value) {
        const QPointF at = pixel_of(view_.along_well ? QPointF(view_.x.from, value)
                                                     : QPointF(value, view_.y.from));
        return view_.along_well ? QLineF(canvas_.left(), at.y(), canvas_.right(), at.y())
                                : QLineF(at.x(), canvas_.top(), at.x(), canvas_.bottom());
    };
    const QLineF start = edge(span.from);
    if (span.from != span.to) {
        painter.fillRect(QRectF(start.p1(), edge(span.to).p2()).normalized(),
                         QColor(0, 158, 115, 30));
    }
    painter.setPen(span.from == span.to ? palette_.text().color() : QColor(0, 158, 115, 120));
    painter.drawLine(start);
    painter.setPen(palette_.placeholderText().color());
    painter.drawText(start.p1() + QPointF(3, metrics_.ascent() + 1), qt(single_line(span.name)));
}

void PlotPainter::paint_curve(QPainter& painter, const Curve& curve) const {
    const std::size_t points = std::min(curve.x.size(), curve.y.size());
    const std::vector<double>& values = view_.along_well ? curve.x : curve.y;
    const auto is_drawn = [&](double value) {
        return std::isfinite(value) && (!figure_.logarithmic || value > 0);
    };
    const auto place = [&](std::size_t point, const std::vector<double>& edge) {
        const double value =
            point < edge.size() && is_drawn(edge[point]) ? edge[point] : values[point];
        return pixel_of(view_.along_well ? QPointF(value, curve.y[point])
                                         : QPointF(curve.x[point], value));
    };
    for (std::size_t first = 0, end = 0; first < points; first = end + 1) {
        QPolygonF line;
        QPolygonF band;
        for (end = first;
             end < points && is_drawn(values[end]) && std::isfinite(curve.x[end] + curve.y[end]);
             ++end) {
            line << place(end, values);
            if (!curve.low.empty()) {
                band.append(place(end, curve.low));
                band.prepend(place(end, curve.high));
            }
        }
        if (!band.empty()) {
            QColor faint = colours::of(curve.colour);
            faint.setAlpha(70);
            painter.setPen(Qt::NoPen);
            painter.setBrush(faint);
            painter.drawPolygon(band);
        }
        if (!line.empty()) {
            draw_stroke(painter, curve, line, canvas_.bottom());
        }
    }
}

double PlotPainter::hidden_by(const QRectF& box) const {
    double sum = 0;
    for (const Curve& curve : figure_.curves) {
        for (const auto [x, y] : std::views::zip(curve.x, curve.y)) {
            sum += std::isfinite(x + y) && box.contains(pixel_of({x, y}))
                       ? 1 / static_cast<double>(curve.x.size())
                       : 0;
        }
    }
    return sum;
}

void PlotPainter::paint_legend(QPainter& painter) const {
    const QRect room = canvas_.adjusted(3, 3, -3, -3).toRect();
    std::vector<Curve> entries = legend_entries(figure_);
    entries.resize(
        std::min<std::size_t>(entries.size(), std::max(room.height(), 0) / metrics_.height()));
    QSize size(0, metrics_.height() * static_cast<int>(entries.size()));
    for (const Curve& entry : entries) {
        size.setWidth(
            std::min(std::max(size.width(), width_of_entry(entry, metrics_)), room.width()));
    }
    const auto box_at = [&](Qt::Alignment corner) {
        return QRectF(QStyle::alignedRect(Qt::LeftToRight, corner, size, room));
    };
    const QRectF box = box_at(
        view_.legend_corner != Qt::Alignment()
            ? view_.legend_corner
            : std::ranges::min({Qt::AlignTop | Qt::AlignRight, Qt::AlignTop | Qt::AlignLeft,
                                Qt::AlignBottom | Qt::AlignRight, Qt::AlignBottom | Qt::AlignLeft,
                                Qt::AlignTop | Qt::AlignHCenter},
                               {}, [&](Qt::Alignment corner) {
                                   return hidden_by(box_at(corner).adjusted(-4, -4, 4, 4));
                               }));
    QColor ground = palette_.base().color();
    ground.setAlpha(190);
    painter.fillRect(box, ground);
    for (QRectF row(box.topLeft(), QSizeF(box.width(), metrics_.height()));
         const Curve& entry : entries) {
        paint_entry(painter, entry, row, palette_.text().color());
        row.translate(0, row.height());
    }
}

void PlotPainter::paint(QPainter& painter) const {
    painter.save();
    painter.setFont(font_);
    painter.fillRect(canvas_, palette_.base());
    paint_axes(painter);
    painter.setClipRect(canvas_.adjusted(-1, -1, 1, 1), Qt::IntersectClip);
    for (const Span& span : figure_.spans) {
        if (span.from != span.to) {
            paint_span(painter, span);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Curve& curve : figure_.curves) {
        paint_curve(painter, curve);
    }
    if (view_.has_legend) {
        paint_legend(painter);
    }
    painter.restore();
}

void PlotPainter::paint_lines(QPainter& painter) const {
    painter.save();
    painter.setFont(font_);
    painter.setClipRect(canvas_.adjusted(-1, -1, 1, 1), Qt::IntersectClip);
    for (const Span& span : figure_.spans) {
        if (span.from == span.to) {
            paint_span(painter, span);
        }
    }
    painter.restore();
}

void PlotPainter::paint_readout(QPainter& painter, QPointF pointer) const {
    const auto pair = [](QPointF values) {
        return figure(values.x(), 4) + ", " + figure(values.y(), 5);
    };
    QString words = pair(values_at(pointer));
    double nearest = 20; // pixels
    for (const Curve& curve : figure_.curves) {
        for (const auto [x, y] : std::views::zip(curve.x, curve.y)) {
            if (const double distance = QLineF(pixel_of({x, y}), pointer).length();
                distance < nearest) {
                nearest = distance;
                words = (qt(curve.full_name()) + '\n' + pair({x, y})).trimmed();
            }
        }
    }
    painter.setFont(font_);
    QRectF box({}, metrics_.size(0, words) + QSize(6, 2));
    box.moveBottomLeft({std::max(std::min(pointer.x() + 8, size_.width() - box.width()), 0.0),
                        std::max(pointer.y() - 6, box.height())});
    painter.fillRect(box, palette_.window());
    painter.setPen(palette_.text().color());
    painter.drawText(box, Qt::AlignCenter, words);
}

} // namespace arenite::ui
