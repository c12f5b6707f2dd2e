#include "ui/plots/curve_plot.h"

#include "base/well_log.h"
#include "io/tables/tables.h"
#include "ui/widgets.h"
#include "ui/figures/figure_dialog.h"
#include "ui/plots/axes_dialog.h"
#include "ui/theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <qwt_plot_canvas.h>
#include <qwt_plot_grid.h>
#include <qwt_plot_layout.h>
#include <qwt_plot_legenditem.h>
#include <qwt_plot_marker.h>
#include <qwt_plot_panner.h>
#include <qwt_plot_picker.h>
#include <qwt_plot_renderer.h>
#include <qwt_plot_zoneitem.h>
#include <qwt_scale_engine.h>
#include <qwt_scale_map.h>
#include <qwt_text.h>
#include <qwt_interval.h>

namespace arenite::ui {

namespace {

QwtText plain_text(const QString& words, const QFont& font) {
    QwtText made(words, QwtText::PlainText);
    made.setFont(font);
    return made;
}

} // namespace

/// Shows the values of the nearest point of a curve, or else those under the pointer.
class CurvePlot::Readout : public QwtPlotPicker {
public:
    explicit Readout(CurvePlot& owner) : QwtPlotPicker(owner.canvas()), owner_(owner) {
        setTrackerMode(AlwaysOn);
    }

protected:
    [[nodiscard]] QwtText trackerTextF(const QPointF& values) const override {
        QString words = figure(values.x(), 4) + ", " + figure(values.y(), 5);
        double nearest = 20; // pixels
        const QwtScaleMap x_map = owner_.canvasMap(xAxis());
        const QwtScaleMap y_map = owner_.canvasMap(yAxis());
        for (const Curve& curve : owner_.content_.curves) {
            for (std::size_t point = 0; point < std::min(curve.x.size(), curve.y.size()); ++point) {
                const double distance =
                    std::hypot(x_map.transform(curve.x[point]) - x_map.transform(values.x()),
                               y_map.transform(curve.y[point]) - y_map.transform(values.y()));
                if (distance < nearest) {
                    nearest = distance;
                    words = (qt(curve.full_name()) + '\n' + figure(curve.x[point], 4) + ", " +
                             figure(curve.y[point], 5))
                                .trimmed();
                }
            }
        }
        QwtText label = plain_text(words, owner_.font());
        label.setColor(owner_.palette().text().color());
        label.setBackgroundBrush(owner_.palette().window());
        return label;
    }

private:
    CurvePlot& owner_;
};

CurvePlot::CurvePlot(const char* name, Qt::Alignment legend_corner, Kind kind)
    : along_well_(kind == Kind::along_well), legend_(new QwtPlotLegendItem), legend_corner_(legend_corner) {
    setObjectName(name);
    QFont small = font();
    small.setPointSizeF(0.9 * small.pointSizeF());
    auto* paper = new QwtPlotCanvas;
    paper->setFrameStyle(QFrame::NoFrame);
    paper->setBackgroundRole(QPalette::Base);
    setCanvas(paper);
    plotLayout()->setAlignCanvasToScales(true);
    plotLayout()->setSpacing(2);
    // Tracks then share their depths, whether or not they have labels that overhang.
    for (const int edge : {QwtAxis::XTop, QwtAxis::XBottom}) {
        plotLayout()->setAlignCanvasToScale(edge, !along_well_);
        plotLayout()->setCanvasMargin(fontMetrics().height(), edge);
    }
    for (const int axis : {QwtAxis::XBottom, QwtAxis::YLeft}) {
        setAxisFont(axis, small);
        setAxisMaxMajor(axis, along_well_ && axis == QwtAxis::XBottom ? 3 : 5);
        setAxisMaxMinor(axis, 0);
    }
    auto* grid = new QwtPlotGrid;
    grid->setMajorPen(QColor(128, 128, 128, 45));
    grid->attach(this);
    
    legend_->setMaxColumns(1);
    legend_->setSpacing(0);
    legend_->setItemMargin(0);
    legend_->setFont(small);
    legend_->setBorderPen(Qt::NoPen);
    legend_->setOffsetInCanvas(Qt::Horizontal | Qt::Vertical, 3);
    legend_->attach(this);

    new Readout(*this);
    panner_ = new QwtPlotPanner(paper);
    panner_->setOrientations(along_well_ ? Qt::Vertical : Qt::Vertical | Qt::Horizontal);
    connect(panner_, &QwtPanner::panned, this, [this] {
        zoomed_ = true;
        Q_EMIT zoomed();
    });

    QMenu* menu = add_figure_menu(this);
menu->addSeparator();
    menu->addAction(tr("Show all"), this,
                    [this] {
                        reset_zoom();
                        Q_EMIT zoomed();
                    })
        ->setObjectName("show_all");
    menu->addAction(tr("Set the axes…"), this, [this] { ask_for_axes(this); })->setObjectName("set_axes");
paper->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(paper, &QWidget::customContextMenuRequested, menu,
            [=](QPoint at) { menu->popup(paper->mapToGlobal(at)); });
    
}

void CurvePlot::add_span(const Span& span) {
    auto* marker = new QwtPlotMarker;
    QwtText label = plain_text(qt(span.name), legend_->font());
    label.setColor(palette().placeholderText().color());
    marker->setLabel(label);
    marker->setLineStyle(along_well_ ? QwtPlotMarker::HLine : QwtPlotMarker::VLine);
    marker->setValue(span.from, span.from);
    marker->setLabelAlignment(along_well_ ? Qt::AlignLeft | Qt::AlignBottom
                                          : Qt::AlignRight | Qt::AlignTop);
    marker->setLinePen(span.from == span.to ? palette().text().color() : QColor(0, 158, 115, 120));
    marker->attach(this);
    auto* zone = new QwtPlotZoneItem;
    zone->setOrientation(along_well_ ? Qt::Horizontal : Qt::Vertical);
    zone->setInterval(span.from, span.to);
    zone->setBrush(QColor(0, 158, 115, 30));
    zone->attach(this);
}

void CurvePlot::show_figure(const Figure& content) {
    content_ = content;
    for (const int kind : {QwtPlotItem::Rtti_PlotUserItem, QwtPlotItem::Rtti_PlotZone,
                           QwtPlotItem::Rtti_PlotMarker}) {
        detachItems(kind);
    }
    for (const Curve& curve : content_.curves) {
        (new CurveItem(curve, along_well_, content_.logarithmic))->attach(this);
    }
    std::ranges::for_each(content_.spans, [this](const Span& span) { add_span(span); });
    QFont bold = legend_->font();
    bold.setBold(true);
    setTitle(plain_text(qt(content_.title), bold));
    setAxisTitle(QwtAxis::XBottom, plain_text(qt(content_.x_title), legend_->font()));
    setAxisTitle(QwtAxis::YLeft, plain_text(qt(content_.y_title), legend_->font()));
    legend_->setTextPen(palette().text().color());
    QColor ground = palette().base().color();
    ground.setAlpha(190);
    legend_->setBackgroundBrush(ground);
scale_axes();
legend_->setAlignmentInCanvas(legend_corner_ != Qt::Alignment() ? legend_corner_ : freest_corner());
}

void CurvePlot::place_legend(Qt::Alignment corner) {
    legend_->setAlignmentInCanvas(legend_corner_ = corner);
}

Qt::Alignment CurvePlot::freest_corner() const {
const auto share = [this](QwtAxisId axis, double value) {
QwtScaleMap map = canvasMap(axis);
map.setPaintInterval(0, 1);
return map.transform(value);
};
const auto hidden = [&](Qt::Alignment corner) {
const double middle = corner.testFlag(Qt::AlignLeft) ? 0.22 : corner.testFlag(Qt::AlignRight) ? 0.78 : 0.5;
double sum = 0;
for (const Curve& curve : content_.curves) {
for (std::size_t point = 0; point < std::min(curve.x.size(), curve.y.size()); ++point) {
const double up = share(QwtAxis::YLeft, curve.y[point]);
const bool under = std::abs(share(QwtAxis::XBottom, curve.x[point]) - middle) < 0.25 && (corner.testFlag(Qt::AlignTop) ? up > 0.6 : up < 0.4);
sum += under  && !curve.name.empty() ? 1 / static_cast<double>(curve.x.size()) : 0;
}
}
return sum;
};
return std::ranges::min({Qt::AlignTop | Qt::AlignRight, Qt::AlignTop | Qt::AlignLeft, Qt::AlignBottom | Qt::AlignRight, Qt::AlignBottom | Qt::AlignLeft, Qt::AlignTop | Qt::AlignHCenter}, {}, hidden);
}

void CurvePlot::share_legend(bool shared) { legend_->setVisible(!shared); }

void CurvePlot::move_line(double x) {
for (Span& span : content_.spans) { span.from = span.to = x; }
detachItems(QwtPlotItem::Rtti_PlotZone);
for (QwtPlotItem* item : itemList(QwtPlotItem::Rtti_PlotMarker)) { dynamic_cast<QwtPlotMarker*>(item)->setValue(x, x); }
qobject_cast<QwtPlotCanvas*>(canvas())->invalidateBackingStore();
canvas()->update();
}

std::array<double, 4> CurvePlot::ranges() const {
const QwtInterval x = axisInterval(QwtAxis::XBottom);
const QwtInterval y = axisInterval(QwtAxis::YLeft);
return {x.minValue(), x.maxValue(), y.minValue(), y.maxValue()};
}

void CurvePlot::set_ranges(const std::array<double, 4>& ends) {
for (const auto& [axis, from, to] : {std::tuple(QwtAxis::XBottom, ends[0], ends[1]), {QwtAxis::YLeft, ends[2], ends[3]}}) {
if (from != to && (std::min(from, to) > 0 || dynamic_cast<QwtLogScaleEngine*>(axisScaleEngine(axis)) == nullptr)) { setAxisScale(axis, from, to); }
}
zoomed_ = true;
replot();
Q_EMIT zoomed();
}

void CurvePlot::let_lines_be_dragged() {
    drags_lines_ = true;
    panner_->setMouseButton(Qt::MiddleButton);
}

void CurvePlot::drag_line(const QMouseEvent& mouse) {
    const double x = invTransform(QwtAxis::XBottom, mouse.position().x());
    if (mouse.type() == QEvent::MouseButtonPress) {
        dragged_line_ =
            std::ranges::min_element(content_.spans, {},
                                     [&](const Span& line) { return std::abs(line.from - x); }) -
            content_.spans.begin();
    }
    if (dragged_line_ < content_.spans.size()) {
        Q_EMIT line_dragged(dragged_line_, x);
    }
}

void CurvePlot::reset_zoom() {
    zoomed_ = false;
    scale_axes();
}

void CurvePlot::show_depths(double top, double base) {
    zoomed_ = true;
    setAxisScale(QwtAxis::YLeft, base, top);
    replot();
}

void CurvePlot::zoom_about(QPointF pixel, double factor) {
    for (const auto& [axis, fixed] :
         {std::pair(QwtAxis::XBottom, pixel.x()), {QwtAxis::YLeft, pixel.y()}}) {
        if (const QwtScaleMap map = canvasMap(axis); !along_well_ || axis == QwtAxis::YLeft) {
            setAxisScale(axis, map.invTransform(std::lerp(fixed, map.p1(), factor)),
                         map.invTransform(std::lerp(fixed, map.p2(), factor)));
        }
    }
    zoomed_ = true;
    replot();
    Q_EMIT zoomed();
}

void CurvePlot::scale_axes() {
    const QwtAxisId values = along_well_ ? QwtAxis::XBottom : QwtAxis::YLeft;
    const bool was_logarithmic =
        dynamic_cast<QwtLogScaleEngine*>(axisScaleEngine(values)) != nullptr;
    if (along_well_ || !zoomed_ || was_logarithmic != content_.logarithmic) {
        setAxisScaleEngine(values, content_.logarithmic
                                       ? static_cast<QwtScaleEngine*>(new QwtLogScaleEngine)
                                       : new QwtLinearScaleEngine);
        axisScaleEngine(values)->setAttribute(QwtScaleEngine::IncludeReference,
                                              content_.from_zero && !content_.logarithmic);
        const auto [low, high] = content_.range.value_or(
            content_.logarithmic ? std::pair(1.0, 1000.0) : std::pair(0.0, 1.0));
        // A narrow track has room for about three labels, which Qwt would put five decades apart.
        const bool in_decades = along_well_ && content_.logarithmic;
        setAxisScale(values, low, high, in_decades ? std::ceil(std::log10(high / low) / 3.6) : 0);
        setAxisAutoScale(values, !content_.range);
    }
    if (!zoomed_ && along_well_) {
        setAxisScale(QwtAxis::YLeft, content_.depths.second, content_.depths.first);
    } else if (!zoomed_) {
        setAxisScale(QwtAxis::XBottom, 0, 1);
        setAxisAutoScale(QwtAxis::XBottom);
    }
    replot();
}

bool CurvePlot::eventFilter(QObject* watched, QEvent* event) {
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        mouse != nullptr && mouse->button() == Qt::LeftButton) {
        if (event->type() == QEvent::MouseButtonPress) {
            pressed_ = mouse->pos();
        } else if (event->type() == QEvent::MouseButtonRelease &&
                   (mouse->pos() - pressed_).manhattanLength() < 3) {
            Q_EMIT clicked({invTransform(QwtAxis::XBottom, pressed_.x()),
                            invTransform(QwtAxis::YLeft, pressed_.y())});
        }
    }
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        mouse != nullptr && drags_lines_ && mouse->buttons() == Qt::LeftButton) {
        drag_line(*mouse);
    }
    if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        zoom_about(wheel->position(), std::pow(0.9985, wheel->angleDelta().y()));
        return true;
    }
    return QwtPlot::eventFilter(watched, event);
}

void CurvePlot::changeEvent(QEvent* event) {
    QwtPlot::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        show_figure(content_);
    }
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
// A copy takes the paper's colours, and the plot on the screen stays as it is.
const auto copy = std::make_shared<CurvePlot>("", legend_corner_, along_well_ ? Kind::along_well : Kind::upright);
QPalette colours = paper.white ? theme_palette(false) : palette();
colours.setColor(QPalette::Window, paper.white ? QColor(Qt::white) : colours.window().color());
copy->setPalette(colours);
copy->show_figure(content_);
copy->share_legend(!legend_->isVisible() && !paper.alone);
copy->setAxisVisible(QwtAxis::YLeft, isAxisVisible(QwtAxis::YLeft) || paper.alone);
for (const QwtAxisId axis : {QwtAxis::XBottom, QwtAxis::YLeft}) { copy->setAxisScaleDiv(axis, axisScaleDiv(axis)); }
copy->resize(size);
copy->replot();
return {[copy, size](QPainter& painter) {
// The last label of an axis may reach a little past the plot.
QwtPlotRenderer().render(copy.get(), &painter, QRect({}, size).adjusted(2, 2, -4, -2));
}};
}

} // namespace arenite::ui
