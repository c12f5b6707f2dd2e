#pragma once

#include "ui/figures/drawable.h"
#include "ui/plots/plot_painter.h"

#include <optional>

namespace arenite::ui {

/// A plot that zooms, and reads out values.
class CurvePlot : public QWidget, public Drawable {
    Q_OBJECT

public:
    /// Along a well, y is depth and runs down, and only it zooms.
    enum class Kind : std::uint8_t { upright, along_well };

    /// With no corner, the legend goes where it hides least.
    CurvePlot(const char* name, Qt::Alignment legend_corner, Kind kind = Kind::upright);

    void show_figure(const Figure& content);
    [[nodiscard]] const Figure& shown() const { return content_; }
    [[nodiscard]] const PlotView& view() const { return view_; }
    [[nodiscard]] QPoint pixel_of(QPointF values) const {
        return layout_of().pixel_of(values).toPoint();
    }

    void reset_zoom();
    /// The ends of an axis that it cannot have are passed over.
    void zoom_to(std::pair<double, double> x, std::pair<double, double> y);
    void place_legend(Qt::Alignment corner);
    /// What another plot shows for it, this one has only as a figure of its own.
    void share_legend(bool shared);
    void share_y_axis();
    /// The left button then moves the nearest of the figure's lines, and no longer the plot.
    void let_lines_be_dragged() { drags_lines_ = true; }
    void move_line(double x);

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
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] PlotPainter layout_of() const {
        return {content_, view_, size(), font(), palette()};
    }
    /// Makes this rectangle of pixels fill the canvas.
    void look_at(const QRectF& pixels);
    void repaint_all();

    Figure content_;
    PlotView view_;
    bool zoomed_ = false;
    /// All but the lines and the readout. It is null while it is out of date.
    QPixmap painted_;
    std::optional<QPointF> pointer_;
    QPointF pressed_;
    bool drags_lines_ = false;
    std::size_t dragged_line_ = 0;
};

} // namespace arenite::ui
