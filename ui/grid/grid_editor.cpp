#include "ui/grid/grid_editor.h"

#include "ui/widgets.h"

#include <QComboBox>
#include <QSignalBlocker>
#include <QSlider>

namespace arenite::ui {

GridEditor::GridEditor(Workspace& workspace)
    : workspace_(workspace), normal_(named(new QComboBox, "grid_plane", tr("The slice to paint"))),
      slice_(named(new QSlider(Qt::Horizontal), "grid_slice", tr("Move through the grid"))),
      slice_label_(new QLabel), brush_(number_box("brush", {0, 1, 0.01, 3}, 0.25, {},
                                                  tr("The porosity to paint, as a fraction"))),
      canvas_(new GridCanvas), summary_(plain_label()) {
    constexpr int max_cells = 256;
    for (const Axis axis : all_axes) {
        auto* box = number_box(text("cells_", name(axis)).c_str(), {1, max_cells, 1, 0}, 1, {},
                               tr("Cells of 64³ voxels along %1").arg(name(axis)));
        box->setPrefix(QString(name(axis)) + " ");
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, &GridEditor::resize_grid);
        cells_[axis] = box;
    }
    normal_->addItems({tr("Level (z)"), tr("Upright (y)"), tr("Upright (x)")});
    normal_->setCurrentIndex(static_cast<int>(Axis::y));
    slice_->setPageStep(1);
    summary_->setObjectName("grid_summary");
    auto* fill_slice = button("fill_slice", tr("Fill slice"), tr("Paint this whole slice"));
    auto* fill_all = button("fill_all", tr("Fill all"), tr("Paint every cell"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row_of({new QLabel(tr("Cells")), cells_.z, cells_.y, cells_.x}));
    layout->addLayout(row_of({normal_, slice_, slice_label_}));
    layout->addWidget(canvas_, 1);
    layout->addLayout(row_of({new QLabel(tr("Brush")), brush_, fill_slice, fill_all}));
    layout->addWidget(summary_);

    connect(normal_, &QComboBox::currentIndexChanged, this, &GridEditor::show_grid);
    connect(slice_, &QSlider::valueChanged, this, &GridEditor::show_grid);
    connect(brush_, &QDoubleSpinBox::valueChanged, canvas_, &GridCanvas::set_brush);
    connect(canvas_, &GridCanvas::picked, brush_, &QDoubleSpinBox::setValue);
    connect(canvas_, &GridCanvas::painted, this,
            [this](const PorosityGrid& grid) { workspace_.edit_grid(tr("paint"), grid); });
    connect(fill_slice, &QPushButton::clicked, this, [this] { fill(true); });
    connect(fill_all, &QPushButton::clicked, this, [this] { fill(false); });
    connect(&workspace, &Workspace::grid_changed, this, &GridEditor::show_grid);
    connect(&workspace, &Workspace::model_changed, this, &GridEditor::show_grid);
    canvas_->set_brush(brush_->value());
    show_grid();
}

SlicePlane GridEditor::plane() const {
    return {static_cast<Axis>(normal_->currentIndex())};
}

void GridEditor::show_grid() {
    const PorosityGrid& grid = workspace_.grid();
    for (const Axis axis : all_axes) {
        const QSignalBlocker quiet(cells_[axis]);
        const auto side = static_cast<double>(grid.shape()[axis]);
        cells_[axis]->setMaximum(std::max(cells_[axis]->maximum(), side));
        cells_[axis]->setValue(side);
    }
    const QSignalBlocker quiet(slice_);
    slice_->setMaximum(static_cast<int>(grid.shape()[plane().normal]) - 1);
    slice_label_->setText(QString("%1 = %2").arg(name(plane().normal)).arg(slice_->value()));
    canvas_->show_grid(grid, plane(), slice_->value());

    QString summary = tr("Mean porosity %1").arg(mean_porosity(grid), 0, 'f', 3);
    if (const auto& model = workspace_.model()) {
        canvas_->set_model_range(model->cells);
        if (const std::size_t outside = extrapolated_cells(*model, grid).size(); outside > 0) {
            summary += tr("; extrapolated cells: %1").arg(outside);
        }
    }
    summary_->setText(summary);
}

void GridEditor::resize_grid() {
    Shape shape;
    for (const Axis axis : all_axes) {
        shape[axis] = std::lround(cells_[axis]->value());
    }
    workspace_.edit_grid(tr("resize"), resized(workspace_.grid(), shape));
}

void GridEditor::fill(bool only_slice) {
    PorosityGrid grid = workspace_.grid();
    for_each_point(grid.shape(), [&](Point cell) {
        if (!only_slice || cell[plane().normal] == slice_->value()) {
            grid[cell] = brush_->value();
        }
    });
    workspace_.edit_grid(tr("fill"), std::move(grid));
}

} // namespace arenite::ui
