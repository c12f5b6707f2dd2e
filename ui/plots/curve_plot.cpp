#include "ui/plots/curve_plot.h"

#include <QPen>
#include <qwt_plot_canvas.h>
#include <qwt_plot_curve.h>
#include <qwt_plot_grid.h>
#include <qwt_plot_layout.h>
#include <qwt_plot_legenditem.h>
#include <qwt_plot_picker.h>
#include <qwt_scale_draw.h>
#include <qwt_scale_engine.h>
#include <qwt_text.h>

namespace arenite::ui {

CurvePlot::CurvePlot(const char* name, const QString& x_title, const QString& y_title,
                     Qt::Alignment legend_corner) {
    setObjectName(name);
    auto* paper = new QwtPlotCanvas;
    paper->setFrameStyle(QFrame::NoFrame);
    setCanvas(paper);
    setCanvasBackground(palette().base());
    plotLayout()->setAlignCanvasToScales(true);
    for (const auto& [axis, words] :
         {std::pair(QwtAxis::XBottom, x_title), {QwtAxis::YLeft, y_title}}) {
        QwtText title(words, QwtText::RichText);
        title.setFont(font());
        setAxisTitle(axis, title);
        setAxisFont(axis, font());
        setAxisMaxMajor(axis, 6);
        setAxisMaxMinor(axis, 0);
        axisScaleEngine(axis)->setAttribute(QwtScaleEngine::IncludeReference);
    }
    axisScaleEngine(QwtAxis::XBottom)->setAttribute(QwtScaleEngine::Floating);

    auto* grid = new QwtPlotGrid;
    grid->setMajorPen(QColor(128, 128, 128, 45));
    grid->attach(this);
    auto* legend = new QwtPlotLegendItem;
    legend->setAlignmentInCanvas(legend_corner);
    legend->setMaxColumns(1);
    legend->setSpacing(0);
    legend->setFont(font());
    legend->setTextPen(palette().text().color());
    legend->attach(this);
    auto* readout = new QwtPlotPicker(paper);
    readout->setTrackerMode(QwtPicker::AlwaysOn);
    readout->setTrackerPen(palette().text().color());
}

void CurvePlot::show_curves(const std::vector<Curve>& curves) {
    detachItems(QwtPlotItem::Rtti_PlotCurve);
    for (const Curve& curve : curves) {
        auto* item = new QwtPlotCurve(QwtText(curve.name, QwtText::PlainText));
        item->setSamples(curve.x.data(), curve.y.data(), static_cast<int>(curve.x.size()));
        item->setPen(curve.colour, 2, curve.style);
        item->setRenderHint(QwtPlotItem::RenderAntialiased);
        item->setItemAttribute(QwtPlotItem::Legend, !curve.name.isEmpty());
        item->setLegendAttribute(QwtPlotCurve::LegendShowLine);
        item->setLegendIconSize({26, 8});
        item->attach(this);
    }
    replot();
}

} // namespace arenite::ui
