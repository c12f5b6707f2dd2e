#include "ui/plots/curve_plot.h"
#include "base/well_log.h"
#include "io/tables/tables.h"
#include "ui/figures/figure_dialog.h"
#include "ui/plots/axes_dialog.h"
#include "ui/theme.h"

#include <QMenu>
#include <QMouseEvent>

namespace arenite::ui {

CurvePlot::CurvePlot(const char* name, Qt::Alignment legend_corner, Kind kind)
    : view_{.x = {},
            .y = {},
            .along_well = kind == Kind::along_well,
            .legend_corner = legend_corner} {
    setObjectName(name);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::MinimumExpanding);
    QMenu* menu = add_figure_menu(this);
    menu->addSeparator();
    menu->addAction(tr("Show all"), this,
                    [this] {
                        reset_zoom();
                        Q_EMIT zoomed();
                    })
        ->setObjectName("show_all");
    menu->addAction(tr("Set the axes…"), this, [this] { ask_for_axes(this); })
        ->setObjectName("set_axes");
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(mapToGlobal(at)); });
}

void CurvePlot::repaint_all() {
    painted_ = {};
    update();
}

void CurvePlot::show_figure(const Figure& content) {
    const bool same_kind = std::exchange(content_, content).logarithmic == content.logarithmic;
    if (!zoomed_ || view_.along_well) {
        view_.x = x_scale(content_, view_.along_well);
    }
    if (!zoomed_ || (!view_.along_well && !same_kind)) {
        view_.y = y_scale(content_, view_.along_well);
    }
    repaint_all();
}

void CurvePlot::reset_zoom() {
    zoomed_ = false;
    show_figure(Figure(content_));
}

void CurvePlot::zoom_to(std::pair<double, double> x, std::pair<double, double> y) {
    for (const auto& [scale, ends] : {std::pair(&view_.x, x), {&view_.y, y}}) {
        if (const PlotScale wanted{ends.first, ends.second, scale->logarithmic};
            wanted.is_usable()) {
            *scale = wanted;
        }
    }
    zoomed_ = true;
    repaint_all();
}

void CurvePlot::look_at(const QRectF& pixels) {
    const QPointF from = layout_of().values_at(pixels.bottomLeft());
    const QPointF to = layout_of().values_at(pixels.topRight());
    zoom_to(view_.along_well ? std::pair(view_.x.from, view_.x.to) : std::pair(from.x(), to.x()),
            {from.y(), to.y()});
    Q_EMIT zoomed();
}

void CurvePlot::place_legend(Qt::Alignment corner) {
    view_.legend_corner = corner;
    repaint_all();
}

void CurvePlot::share_legend(bool shared) {
    view_.has_legend = !shared;
    repaint_all();
}

void CurvePlot::share_y_axis() {
    view_.has_y_axis = false;
    repaint_all();
}

void CurvePlot::move_line(double x) {
    for (Span& span : content_.spans) {
        span.from = span.to = x;
    }
    update();
}

bool CurvePlot::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        pointer_.reset();
        update();
    } else if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange ||
               event->type() == QEvent::FontChange ||
               event->type() == QEvent::DevicePixelRatioChange) {
        repaint_all();
    }
    return QWidget::event(event);
}

void CurvePlot::paintEvent(QPaintEvent* /*event*/) {
    const PlotPainter plot = layout_of();
    if (painted_.isNull()) {
        painted_ = QPixmap(size() * devicePixelRatio());
        painted_.setDevicePixelRatio(devicePixelRatio());
        painted_.fill(palette().window().color());
        QPainter onto(&painted_);
        plot.paint(onto);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, painted_);
    plot.paint_lines(painter);
    if (pointer_ && plot.canvas().contains(*pointer_)) {
        plot.paint_readout(painter, *pointer_);
    }
}

void CurvePlot::mousePressEvent(QMouseEvent* event) {
    pointer_ = pressed_ = event->position();
    const double x = layout_of().values_at(pressed_).x();
    dragged_line_ =
        std::ranges::min_element(content_.spans, {},
                                 [&](const Span& line) { return std::abs(line.from - x); }) -
        content_.spans.begin();
    mouseMoveEvent(event);
}

void CurvePlot::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved =
        event->position() - std::exchange(pointer_, event->position()).value_or(event->position());
    if (drags_lines_ && event->buttons() == Qt::LeftButton) {
        if (dragged_line_ < content_.spans.size()) {
            Q_EMIT line_dragged(dragged_line_, layout_of().values_at(event->position()).x());
        }
    } else if ((event->buttons() == Qt::LeftButton || event->buttons() == Qt::MiddleButton) &&
               !moved.isNull()) {
        look_at(layout_of().canvas().translated(-moved));
    }
    update();
}

void CurvePlot::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && (event->position() - pressed_).manhattanLength() < 3 &&
        layout_of().canvas().contains(pressed_)) {
        Q_EMIT clicked(layout_of().values_at(pressed_));
    }
}

void CurvePlot::wheelEvent(QWheelEvent* event) {
    const QPointF fixed = event->position();
    const double factor = std::pow(0.9985, event->angleDelta().y());
    const QRectF canvas = layout_of().canvas();
    look_at({fixed + (canvas.topLeft() - fixed) * factor, canvas.size() * factor});
}

std::string CurvePlot::csv() const {
    std::vector<Column> columns{
        {"curve"}, {content_.x_title}, {content_.y_title}, {"band low"}, {"band high"}};
    for (const Curve& curve : content_.curves) {
        for (std::size_t point = 0; point < std::min(curve.x.size(), curve.y.size()); ++point) {
            const bool banded = point < curve.low.size();
            add_row(columns, {curve.full_name()},
                    {curve.x[point], curve.y[point], banded ? curve.low[point] : gap,
                     banded ? curve.high[point] : gap});
        }
    }
    return csv_table(columns);
}

Strokes CurvePlot::strokes(QSize size, const Paper& paper) {
    PlotView view = view_;
    view.has_legend = view.has_legend || paper.alone;
    view.has_y_axis = view.has_y_axis || paper.alone;
    return {[content = content_, view, size,
             colours = paper.white ? theme_palette(false) : palette()](QPainter& painter) {
        const PlotPainter plot(content, view, size, painter.font(), colours);
        plot.paint(painter);
        plot.paint_lines(painter);
    }};
}

} // namespace arenite::ui
