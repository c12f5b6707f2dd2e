#pragma once

#include "ui/pages/page.h"
#include "ui/parameter_form.h"
#include "ui/plots/comparison_view.h"
#include "ui/plots/plot_grid.h"
#include "ui/tasks/measurement.h"
#include "ui/views/displacement_view.h"
#include "ui/views/placeholder.h"
#include "ui/views/velocity_view.h"

#include <QPlainTextEdit>
#include <QTabWidget>

namespace arenite::ui {

/// Compares generated rock with its scan, plays CO2 into its pores, and holds other measurements.
class CheckPage : public Page {
    Q_OBJECT

public:
    explicit CheckPage(Workbench& workbench);

    void check();
    void check_devices();

private:
    void refresh() override;
    void add_measurements();
    QWidget* make_view();
    void keep_in_project();
    void take_settings(const FlowParameters& asked);
    void open_result(const std::string& id);
    void show_report();
    void list_references();
    /// The scan that the user has picked, or else the rock's own. Null stands for the training
    /// rock.
    [[nodiscard]] const Item* reference() const;
    /// The rock or that scan, as the user has chosen.
    [[nodiscard]] const Item* subject() const;
    [[nodiscard]] operations::ComparisonChoice choice() const;

    FlowParameters& asked_ = bench.flow;
    /// The laboratory's curves of an opened result hold only while its files are the chosen ones.
    FlowParameters restored_;
    std::string picked_scan_;
    std::string opened_;
    std::array<std::string, 2> suggested_;
    operations::MeasureParameters measuring_;
    StokesOptions stokes_;
    operations::ValidateParameters validation_;
    operations::DeviceParameters devices_;
    Process process_ = Process::drainage;

    ParameterForm* flow_form_ = nullptr;
    ParameterForm* more_form_ = nullptr;
    QComboBox* reference_ = nullptr;
    QCheckBox* logarithmic_ = nullptr;
    QComboBox* subject_ = nullptr;
    QLabel* warning_ = plain_label();
    QLabel* unscored_ = plain_label();
    QTabWidget* tabs_ = new QTabWidget;
    ComparisonView* comparison_ = new ComparisonView;
    DisplacementView* displacement_ = new DisplacementView(bench);
    VelocityView* velocity_ = new VelocityView(bench);
    PlotGrid* profiles_ = new PlotGrid("profile_plot");
    PlotGrid* plots_ = new PlotGrid("report_plot");
    QPlainTextEdit* report_ = new QPlainTextEdit;
    std::array<Placeholder*, 5> placeholder_{};
    std::string shown_report_;
};

} // namespace arenite::ui
