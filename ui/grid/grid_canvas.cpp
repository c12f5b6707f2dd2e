#include "ui/grid/grid_canvas.h"

#include "ui/colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace arenite::ui {

namespace {

constexpr int scale_height = 8;

} // namespace

GridCanvas::GridCanvas() : grid_({1, 1, 1}) {
    setObjectName("grid_canvas");
    setToolTip(tr("Drag to paint; right-click to pick up a cell's porosity.\n"
                  "Hatched cells lie outside the range that the model has seen."));
    setCursor(Qt::CrossCursor);
    setMinimumSize(200, 170);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GridCanvas::show_grid(const PorosityGrid& grid, SlicePlane plane, Index slice) {
    grid_ = grid;
    plane_ = plane;
    slice_ = slice;
    update();
}

void GridCanvas::set_model_range(const CellStatistics& range) {
    range_ = range;
    update();
}

QRectF GridCanvas::frame() const {
    return plane_.fit(grid_.shape(),
                      rect().adjusted(0, 0, 0, -fontMetrics().height() - 2 * scale_height));
}

QRectF GridCanvas::square_of(Point cell) const {
    return plane_.square_of(cell, frame(), grid_.shape());
}

std::optional<Point> GridCanvas::cell_under(QPointF position) const {
    return frame().contains(position)
               ? std::optional(plane_.point_under(position, frame(), grid_.shape(), slice_))
               : std::nullopt;
}

void GridCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Box slice{{}, grid_.shape()};
    slice.begin[plane_.normal] = slice_;
    slice.end[plane_.normal] = slice_ + 1;
    for_each_point(slice, [&](Point cell) { paint_cell(painter, cell); });
    paint_scale(painter);
}

void GridCanvas::paint_cell(QPainter& painter, Point cell) const {
    const double porosity = grid_[cell];
    const double position =
        (porosity - range_.lowest) / std::max(range_.highest - range_.lowest, 1e-6);
    const QRectF whole = square_of(cell);
    const QRectF square = whole.width() > 8 ? whole.adjusted(0, 0, -1, -1) : whole;
    QColor ink = position < 0.55 ? Qt::white : Qt::black;
    painter.fillRect(square, colours::ramp(position));
    const QString figure = QString::number(porosity, 'f', 2);
    if (fontMetrics().horizontalAdvance(figure) + 2 < square.width()) {
        painter.setPen(ink);
        painter.drawText(square, Qt::AlignCenter, figure);
    }
    if (!range_.covers(porosity)) {
        ink.setAlpha(130);
        painter.fillRect(square, QBrush(ink, Qt::BDiagPattern));
    }
}

void GridCanvas::paint_scale(QPainter& painter) const {
    const QRect labels(0, height() - fontMetrics().height(), width(), fontMetrics().height());
    for (int x = 0; x < width(); ++x) {
        painter.fillRect(x, labels.top() - scale_height - 1, 1, scale_height,
                         colours::ramp(static_cast<double>(x) / width()));
    }
    painter.setPen(palette().windowText().color());
    painter.drawText(labels, Qt::AlignLeft, QString::number(range_.lowest, 'f', 2));
    painter.drawText(labels, Qt::AlignHCenter, tr("the model's range"));
    painter.drawText(labels, Qt::AlignRight, QString::number(range_.highest, 'f', 2));
}

void GridCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        stroke_end_ = event->position();
        mouseMoveEvent(event);
    } else if (const auto cell = cell_under(event->position())) {
        Q_EMIT picked(grid_[*cell]);
    }
}

void GridCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!stroke_end_) {
        return;
    }
    // A fast drag skips cells between two events.
    const QLineF stroke(*stroke_end_, event->position());
    const int steps = static_cast<int>(stroke.length()) + 1;
    for (int step = 0; step <= steps; ++step) {
        if (const auto cell = cell_under(stroke.pointAt(static_cast<double>(step) / steps))) {
            grid_[*cell] = brush_;
        }
    }
    stroke_end_ = event->position();
    update();
}

void GridCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && stroke_end_) {
        stroke_end_.reset();
        Q_EMIT painted(PorosityGrid(grid_));
    }
}

} // namespace arenite::ui
