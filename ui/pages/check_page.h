#pragma once

#include "ui/pages/page.h"
#include "ui/parameter_form.h"
#include "ui/plots/comparison_view.h"
#include "ui/tasks/measurement.h"
#include "ui/views/displacement_view.h"
#include "ui/views/placeholder.h"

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
    /// The rock or the scan, as the user has chosen.
    [[nodiscard]] const Item* subject() const;

    FlowParameters asked_;
    operations::MeasureParameters measuring_;
    StokesOptions stokes_;
    operations::ValidateParameters validation_;
    operations::DeviceParameters devices_;
    Process process_ = Process::drainage;

    ParameterForm* flow_form_ = nullptr;
    QCheckBox* logarithmic_ = nullptr;
    QComboBox* subject_ = nullptr;
    QLabel* warning_ = plain_label();
    QTabWidget* tabs_ = new QTabWidget;
    ComparisonView* comparison_ = new ComparisonView;
    DisplacementView* displacement_ = new DisplacementView(bench);
    QPlainTextEdit* report_ = new QPlainTextEdit;
    std::array<Placeholder*, 3> placeholder_{};
    std::string shown_report_;
};

} // namespace arenite::ui
