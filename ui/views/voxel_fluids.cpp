#include "ui/views/voxel_fluids.h"

#include "base/units.h"
#include "study/rock/rock_flow.h"
#include "ui/tasks/measurement.h"
#include "ui/views/placeholder.h"
#include "ui/views/slice_view.h"
#include "ui/views/volume_view.h"

namespace arenite::ui {

VoxelFluids::VoxelFluids(Workbench& bench)
    : bench_(bench), viewpoint_(std::make_shared<Viewpoint>()),
      volume_(new VolumeView("fluids_volume", viewpoint_)),
      slices_{new SliceView(Axis::z), new SliceView(Axis::y), new SliceView(Axis::x)} {
    setObjectName("voxel_fluids");
    placeholder_ = new Placeholder(four_views(volume_, slices_));
    (new QStackedLayout(this))->addWidget(placeholder_);
    for (SliceView* slice : slices_) {
        slice->setObjectName("fluids_" + slice->objectName());
        connect(slice, &SliceView::crosshair_moved, this, [this](Point to) {
            crosshair_ = to;
            draw();
        });
    }
}

void VoxelFluids::clear() {
    bench_.jobs.cancel(std::exchange(placing_job_, 0));
    wanted_ = {};
    placed_ = nullptr;
    stage_ = nullptr;
    staged_saturation_.reset();
    draw();
}

void VoxelFluids::show_displacement(const Item& rock, const Item& check, Process process) {
    const std::pair wanted(check.revision, process);
    if (wanted == wanted_) {
        return;
    }
    clear();
    wanted_ = wanted;
    placeholder_->hint(tr("Placing the fluids in the voxels…"));
    const auto work = [this, rock, check, process](const Job& job) {
        const Rock voxels = voxels_of(rock, job).rock;
        const FlowParameters& asked = std::get<RockCheck>(*check.content).asked;
        const auto placed = std::make_shared<const Placed>(
            ViewedRock{voxels, std::make_shared<const Preview>(make_preview(voxels.pores(), job))},
            fluid_map(voxels, asked.axis, asked.settings, process, job));
        return [this, placed] {
            placed_ = placed;
            crosshair_ = placed->rock.rock.shape() / 2;
            prepare_stage();
        };
    };
    placing_job_ = bench_.jobs.add(
        {.title = tr("Fluids in %1").arg(qt(rock.name)), .work = work, .finally = [this, wanted] {
             if (wanted == wanted_ && !placed_) {
                 placeholder_->hint(
                     tr("The fluids were not placed. Choose the voxels again to retry."));
             }
         }});
}

void VoxelFluids::show_saturation(double gas_saturation, bool only_gas) {
    gas_saturation_ = gas_saturation;
    only_gas_ = only_gas;
    draw();
    prepare_stage();
}

/// One stage is prepared at a time. When it is done, the slider's newest place is next.
void VoxelFluids::prepare_stage() {
    if (!placed_ || staging_ || staged_saturation_ == placed_->fluids.nearest(gas_saturation_)) {
        return;
    }
    staging_ = true;
    staged_saturation_ = placed_->fluids.nearest(gas_saturation_);
    const auto work = [this, placed = placed_, saturation = gas_saturation_](const Job& job) {
        auto stage = std::make_shared<ViewedRock>(placed->rock);
        stage->isolated = std::make_shared<const PoreMask>(placed->fluids.gas_at(saturation));
        stage->isolated_preview =
            std::make_shared<const Preview>(make_preview(*stage->isolated, job));
        return [this, placed, stage] {
            if (placed == placed_) {
                stage_ = stage;
                placeholder_->hint({});
                draw();
            }
        };
    };
    bench_.jobs.add({.title = tr("Preparing the view"),
                     .lane = Lane::quick,
                     .work = work,
                     .quiet = true,
                     .finally = [this] {
                         staging_ = false;
                         prepare_stage();
                     }});
}

void VoxelFluids::draw() {
    for (SliceView* slice : slices_) {
        slice->show_look({stage_, nullptr, true, crosshair_});
    }
    if (!stage_) {
        volume_->show_look({});
        return;
    }
    const Shape shape = stage_->rock.shape();
    const double voxel_um = stage_->rock.voxel_m() / units::micrometre;
    if (const double span_um = xyz(shape).length() * voxel_um;
        std::exchange(viewpoint_->span_um, span_um) != span_um) {
        Q_EMIT viewpoint_->changed();
    }
    volume_->show_look({shape, voxel_um, only_gas_ ? stage_->isolated_preview : stage_->preview,
                        stage_->isolated_preview});
}

} // namespace arenite::ui
