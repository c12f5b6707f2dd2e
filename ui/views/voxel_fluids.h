#pragma once

#include "flow/voxels/fluid_map.h"
#include "ui/workbench.h"

#include <QWidget>

namespace arenite::ui {

class Placeholder;
class SliceView;
class Viewpoint;
class VolumeView;

/// CO2 and brine in the voxels of a checked rock, in 3D and in three slices.
class VoxelFluids : public QWidget {
    Q_OBJECT

public:
    explicit VoxelFluids(Workbench& bench);

    /// Places the fluids in a job, unless that has been done for this check and process.
    void show_displacement(const Item& rock, const Item& check, Process process);
    void show_saturation(double gas_saturation, bool only_gas);
    /// Lets go of the voxels.
    void clear();

private:
    struct Placed {
        ViewedRock rock;
        FluidMap fluids;
    };

    void prepare_stage();
    void draw();

    Workbench& bench_;
    std::shared_ptr<Viewpoint> viewpoint_;
    VolumeView* volume_;
    std::array<SliceView*, 3> slices_;
    Placeholder* placeholder_ = nullptr;
    /// The check's revision and the process that were asked for last.
    std::pair<std::string, Process> wanted_;
    int placing_job_ = 0;
    std::shared_ptr<const Placed> placed_;
    /// The rock, with the gas where the views expect the pores to mark.
    std::shared_ptr<const ViewedRock> stage_;
    std::optional<double> staged_saturation_;
    bool staging_ = false;
    double gas_saturation_ = 0;
    bool only_gas_ = false;
    Point crosshair_;
};

} // namespace arenite::ui
