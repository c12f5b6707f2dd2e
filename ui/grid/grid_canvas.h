#pragma once

#include "base/cell_statistics.h"
#include "ui/figures/drawable.h"
#include "ui/views/overlay.h"
#include "ui/views/slice_plane.h"
#include "well/grid_edits.h"

#include <QLineEdit>

namespace arenite::ui {

/// One slice of a grid, on which cells are painted, selected, typed and pasted.
class GridCanvas : public QWidget, public Drawable {
    Q_OBJECT

public:
    GridCanvas();

    /// One property is shown and edited. Cells whose porosity is unlike any in `seen` are marked.
    void show_grid(const Grid& grid, const CellProperty& property, const ColourScale& scale,
                   const CellStatistics& seen);
    void show_slice(Axis normal, Index slice);
    /// With no brush, the mouse selects. A selection goes through all slices if it is `deep`.
    void set_tool(const std::optional<Dab>& brush, bool deep);

    /// The whole grid, if nothing is selected.
    [[nodiscard]] Box selection() const;
    void select(const std::optional<Box>& box);
    [[nodiscard]] QRectF square_of(Point cell) const {
        return plane_.square_of(cell, frame(), shape());
    }

    Strokes strokes(QSize size, const Paper& paper) override {
        return as_on_screen(this, size, paper);
    }

Q_SIGNALS:
    /// During a stroke, which is one edit when it ends.
    void painting(const arenite::Grid& grid);
    void edited(const QString& description, const arenite::Grid& grid);
    void selection_changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] Shape shape() const { return grid_.porosity.shape(); }
    [[nodiscard]] double value_of(Point cell) const { return (grid_.*property_.values)[cell]; }
    [[nodiscard]] QRectF frame() const;
    [[nodiscard]] Point cell_under(QPointF position) const {
        return plane_.point_under(position, frame(), shape(), slice_);
    }
    void paint_cell(QPainter& painter, Point cell) const;
    void paint_along(QPointF from, QPointF to);
    void select_to(Point cell);
    void copy() const;
    void paste();

    Grid grid_;
    ColourScale scale_;
    CellProperty property_ = porosity_property;
    CellStatistics seen_;
    SlicePlane plane_;
    Index slice_ = 0;
    std::optional<Dab> brush_;
    bool deep_ = false;
    std::optional<Box> selection_;
    Point anchor_;
    /// The grid as it was when the stroke began.
    std::optional<Grid> before_stroke_;
    std::optional<QPointF> pointer_;
    QLineEdit* typed_;
};

} // namespace arenite::ui
