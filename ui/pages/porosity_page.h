#pragma once

#include "ui/grid/grid_canvas.h"
#include "ui/grid/grid_tools.h"
#include "ui/pages/page.h"
#include "ui/plots/curve_plot.h"
#include "ui/views/hinted.h"
#include "ui/views/volume_view.h"

#include <QSlider>

namespace arenite::ui {

/// Makes and edits porosity grids.
class PorosityPage : public Page {
    Q_OBJECT

public:
    explicit PorosityPage(Workbench& workbench);

private:
    void refresh() override;
    void add_grid_controls();
    void add_edit_controls();
    QWidget* make_editor();

    void make_grid();
    void take_grid_from_scan();
    void apply_tool();
    void edit(const QString& description, const LockedGrid& grid);
    [[nodiscard]] LockedGrid grid() const {
        return *document.require(ItemKind::grid).get<LockedGrid>();
    }
    void show_values(const PorosityGrid& values);
    void follow_tool();

    Triple cells_;
    Shape shown_shape_;
    QDoubleSpinBox* mean_ = nullptr;
    QCheckBox* natural_ = nullptr;
    QDoubleSpinBox* brush_porosity_ = nullptr;
    QDoubleSpinBox* brush_radius_ = nullptr;
    QCheckBox* soft_ = nullptr;
    QCheckBox* deep_ = nullptr;
    QLabel* selected_ = nullptr;
    GridTools* tools_ = nullptr;
    QComboBox* tool_ = nullptr;
    QComboBox* plane_ = nullptr;
    QSlider* slice_ = new QSlider(Qt::Horizontal);
    GridCanvas* canvas_ = new GridCanvas;
    std::shared_ptr<Viewpoint> viewpoint_ = std::make_shared<Viewpoint>();
    VolumeView* block_ = new VolumeView("grid_block", viewpoint_);
    CurvePlot* histogram_ = new CurvePlot("cell_histogram", tr("Cell porosity"), tr("Cells"),
                                          Qt::AlignTop | Qt::AlignRight);
    Hinted* hinted_ = nullptr;
    CellOverlay scale_;
    std::optional<std::pair<double, double>> model_range_;
    double voxel_um_ = 1;
};

} // namespace arenite::ui
