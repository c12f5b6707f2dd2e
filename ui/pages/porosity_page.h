#pragma once

#include "operations/edit_grid.h"
#include "ui/grid/grid_canvas.h"
#include "ui/pages/page.h"
#include "ui/parameter_form.h"
#include "ui/plots/curve_plot.h"
#include "ui/views/placeholder.h"
#include "ui/views/volume_view.h"

#include <QSlider>

namespace arenite::ui {

/// Makes and edits grids.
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
    /// To the selected cells.
    void apply(operations::GridEdit wanted);
    /// May be null.
    [[nodiscard]] std::shared_ptr<const Model> model() const;
    void edit(const QString& description, const Grid& grid);
    [[nodiscard]] Grid grid() const { return *document.require(ItemKind::grid).get<Grid>(); }
    [[nodiscard]] const CellProperty& shown_property() const {
        return cell_properties.at(property_->currentIndex());
    }
    void show_values(const Grid& cells);
    void follow_tool();

    operations::GridParameters new_grid_;
    double mean_ = 0.2;
    operations::GridEdit edit_;
    ParameterForm* grid_form_ = nullptr;
    ParameterForm* edit_form_ = nullptr;
    Shape shown_shape_;
    std::string shown_grid_;

    /// One for each property.
    std::vector<QDoubleSpinBox*> brush_values_;
    QDoubleSpinBox* brush_radius_ = nullptr;
    QCheckBox* soft_ = nullptr;
    QCheckBox* deep_ = nullptr;
    QLabel* selected_ = nullptr;

    QComboBox* property_ = nullptr;
    QComboBox* tool_ = nullptr;
    QComboBox* plane_ = nullptr;
    QSlider* slice_ = new QSlider(Qt::Horizontal);
    GridCanvas* canvas_ = new GridCanvas;
    std::shared_ptr<Viewpoint> viewpoint_ = std::make_shared<Viewpoint>();
    VolumeView* block_ = new VolumeView("grid_block", viewpoint_);
    CurvePlot* histogram_ = new CurvePlot("cell_histogram", Qt::AlignTop | Qt::AlignRight);
    Placeholder* placeholder_ = nullptr;
    ColourScale scale_;
    /// The porosities that the model has seen, which are all if there is none.
    CellStatistics seen_;
    double voxel_um_ = 1;
};

} // namespace arenite::ui
