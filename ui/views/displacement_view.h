#pragma once

#include "flow/voxels/fluid_map.h"
#include "ui/workbench.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;

namespace arenite::ui {

class NetworkView;
class VoxelFluids;

/// Plays drainage or imbibition, in a checked rock's pore network or in its voxels.
class DisplacementView : public QWidget {
    Q_OBJECT

public:
    explicit DisplacementView(Workbench& bench);

    void show_check(const Item& rock, const Item& check, Process process);

private:
    void show_subject();
    void show_fluids();

    NetworkView* network_;
    VoxelFluids* voxels_;
    QComboBox* place_;
    QSlider* saturation_;
    QLabel* saturation_label_;
    QCheckBox* only_gas_;
    /// The rock and its check.
    std::optional<std::array<Item, 2>> subject_;
    Process process_ = Process::drainage;
    std::string shown_network_;
    /// The brine saturation at the start and the end of the process.
    std::pair<double, double> sw_range_{1, 1};
};

} // namespace arenite::ui
