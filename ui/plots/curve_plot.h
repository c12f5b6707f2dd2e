#pragma once

#include "base/files.h"
#include "ui/plots/curve.h"
#include "ui/figures/drawable.h"

#include <optional>
#include <qwt_plot.h>

class QwtPlotLegendItem;
class QwtPlotPanner;

namespace arenite::ui {

/// A plot that zooms, reads out values and exports itself.
class CurvePlot : public QwtPlot, public Drawable {
    Q_OBJECT

public:
    /// Along a well, y is depth and runs down, and only it zooms.
    enum class Kind : std::uint8_t { upright, along_well };

    /// With no corner, the legend goes where it hides least.
CurvePlot(const char* name, Qt::Alignment legend_corner, Kind kind = Kind::upright);

    void show_figure(const Figure& content);
    [[nodiscard]] const Figure& shown() const { return content_; }
    void reset_zoom();
    void place_legend(Qt::Alignment corner);
    /// The left button then moves the nearest of the figure's lines, and no longer the plot.
    void let_lines_be_dragged();
    /// Along a well, zooms to these.
    void show_depths(double top, double base);
    /// Moves the figure's lines.
void move_line(double x);
/// While another plot shows the same legend, this one has it only as a figure of its own.
void share_legend(bool shared);
/// The ends of x and then of y. Those that the axis cannot have are passed over.
[[nodiscard]] std::array<double, 4> ranges() const;
void set_ranges(const std::array<double, 4>& ends);

Strokes strokes(QSize size, const Paper& paper) override;
[[nodiscard]] std::string csv() const override;

    [[nodiscard]] QSize sizeHint() const override { return {300, 220}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {110, 120}; }

Q_SIGNALS:
    void clicked(QPointF values);
    /// By its place among the figure's spans.
    void line_dragged(std::size_t line, double x);
    /// By the user.
    void zoomed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    

private:
    class Readout;

    void zoom_about(QPointF pixel, double factor);
    void scale_axes();
    void add_span(const Span& span);
    void drag_line(const QMouseEvent& mouse);
[[nodiscard]] Qt::Alignment freest_corner() const;

    bool along_well_;

    Figure content_;
    QwtPlotLegendItem* legend_;
    Qt::Alignment legend_corner_;
    QPoint pressed_;
    QwtPlotPanner* panner_ = nullptr;
    bool drags_lines_ = false;
    std::size_t dragged_line_ = 0;
    bool zoomed_ = false;
};

} // namespace arenite::ui
