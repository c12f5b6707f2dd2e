#pragma once

#include "ui/figures/drawable.h"
#include "ui/views/view_frame.h"
#include "ui/workbench.h"
#include <QTimer>

class QSlider;

namespace arenite::ui {

class CurvePlot;
class NetworkView;

/// Plays drainage or imbibition in a checked rock's voxels or pore network, beside its curves.
class DisplacementView : public QWidget, public Animated {
    Q_OBJECT

public:
    explicit DisplacementView(Workbench& bench);

    void show_check(const Item& rock, const Item& check, Process process, bool logarithmic_kr);
    Motion motion() override;

private:
    struct Placed {
        std::shared_ptr<const ViewedRock> rock;
        std::shared_ptr<const Levels> levels;
        FluidStages stages;
    };

    QLayout* make_controls();
    void show_subject();
    void place_fluids();
    void show_fluids();

    Workbench& bench_;
    NetworkView* network_;
    ViewFrame* voxels_ = new ViewFrame("fluids_");
    std::array<CurvePlot*, 2> plots_;
    QComboBox* place_;
    QSlider* saturation_;
    QLabel* saturation_label_;
    QCheckBox* only_gas_;
    QTimer player_;

    /// The rock and its check.
    std::optional<std::array<Item, 2>> subject_;
    Process process_ = Process::drainage;
    std::string shown_network_;
    /// The brine saturation at the start and the end of the process.
    std::pair<double, double> sw_range_{1, 1};

    /// The check's revision and the process whose fluids were asked for last.
    std::pair<std::string, Process> wanted_;
    int placing_job_ = 0;
    std::optional<Placed> placed_;
    QString hint_;
};

} // namespace arenite::ui
