#pragma once

#include "ui/grid/grid_canvas.h"
#include "ui/workspace.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSlider;

namespace arenite::ui {

/// Edits the workspace's porosity grid slice by slice.
class GridEditor : public QWidget {
public:
    explicit GridEditor(Workspace& workspace);

private:
    [[nodiscard]] SlicePlane plane() const;
    void show_grid();
    void resize_grid();
    void fill(bool only_slice);

    Workspace& workspace_;
    Zyx<QDoubleSpinBox*> cells_;
    QComboBox* normal_;
    QSlider* slice_;
    QLabel* slice_label_;
    QDoubleSpinBox* brush_;
    GridCanvas* canvas_;
    QLabel* summary_;
};

} // namespace arenite::ui
