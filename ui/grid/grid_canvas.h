#pragma once

#include "generator/model.h"
#include "ui/views/slice_plane.h"

#include <QWidget>

namespace arenite::ui {

/// One slice of the porosity grid. The left button paints, and the right picks up a cell's value.
class GridCanvas : public QWidget {
    Q_OBJECT
public:
    GridCanvas();

    void show_grid(const PorosityGrid& grid, SlicePlane plane, Index slice);
    /// Sets the colour scale, and which cells are hatched as extrapolated.
    void set_model_range(const CellStatistics& range);
    void set_brush(double porosity) { brush_ = porosity; }

    /// Where a cell of the shown slice is drawn.
    [[nodiscard]] QRectF square_of(Point cell) const;

Q_SIGNALS:
    /// At the end of a stroke.
    void painted(const arenite::PorosityGrid& grid);
    void picked(double porosity);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF frame() const;
    [[nodiscard]] std::optional<Point> cell_under(QPointF position) const;
    void paint_cell(QPainter& painter, Point cell) const;
    void paint_scale(QPainter& painter) const;

    PorosityGrid grid_;
    SlicePlane plane_;
    Index slice_ = 0;
    CellStatistics range_{.highest = 1};
    double brush_ = 0;
    std::optional<QPointF> stroke_end_;
};

} // namespace arenite::ui
