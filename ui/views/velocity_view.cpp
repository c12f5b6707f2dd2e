#include "ui/views/velocity_view.h"
#include "flow/voxels/stokes.h"
#include "operations/flow.h"
#include "ui/form.h"
#include "ui/tasks/measurement.h"

#include <QCheckBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace arenite::ui {

VelocityView::VelocityView(Workbench& bench)
    : bench_(bench),
      streamlines_(
          named(new QCheckBox(tr("Streamlines")), "streamlines",
                tr("Draw paths from the inlet in 3D, each with the same share of the flow"))),
      solve_(make_button({{"solve_velocity", tr("Solve Stokes flow"),
                           tr("Compute the velocity in every pore voxel")},
                          [this] { solve(); }})) {
    streamlines_->setChecked(true);
    frame_->add_to_bar(streamlines_);
    frame_->add_to_bar(solve_);
    frame_->keep_in(bench.workspace, "velocity");
    bench.workspace.keep("velocity", streamlines_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(frame_);
    connect(streamlines_, &QCheckBox::toggled, this, &VelocityView::refresh);
}

void VelocityView::show_flow(const Item& rock, const FlowParameters& asked) {
    constexpr Index quick_voxels = 20'000'000;
    const auto packed = rock.get<PackedRock>();
    const std::string key = rock.revision + name(asked.axis) +
                            (packed->microporous() != nullptr ? asked.describe_changes() : "");
    item_ = rock;
    asked_ = asked;
    if (std::exchange(key_, key) != key) {
        bench_.jobs.cancel(std::exchange(job_, 0));
        rock_ = nullptr;
        flow_ = {};
        if (count(packed->shape()) <= quick_voxels && packed->microporous() == nullptr) {
            solve();
        }
    }
    refresh();
}

void VelocityView::solve() {
    if (!item_ || job_ != 0) {
        return;
    }
    const auto work = [this, item = *item_, asked = asked_](const Job& job) {
        const Rock rock = operations::with_microporosity(voxels_of(item, job), asked).rock;
        // The eye tells no finer tolerance apart.
        const VelocityField velocity =
            stokes_velocity(rock, asked.axis, {.tolerance = 0.02}, job.part(0, 0.9));
        const auto voxels = std::make_shared<const ViewedRock>(viewed(rock, job));
        return [this, voxels, flow = viewed_flow(velocity, *voxels, job)] {
            rock_ = voxels;
            flow_ = flow;
        };
    };
    const auto id = std::make_shared<int>();
    job_ = *id = bench_.jobs.add({.title = tr("Velocity in %1").arg(qt(item_->name)),
                                  .lane = Lane::views,
                                  .work = work,
                                  .finally = [this, id] {
                                      job_ = job_ == *id ? 0 : job_;
                                      refresh();
                                  }});
    refresh();
}

void VelocityView::refresh() {
    solve_->setVisible(!rock_ && job_ == 0);
    frame_->show_scenes(
        {{.rock = rock_,
          .hint = job_ != 0 ? tr("Solving Stokes flow…")
                            : tr("Press “Solve Stokes flow”. A large rock takes minutes."),
          .caption =
              item_ ? tr("%1 · flow along %2").arg(qt(item_->name).simplified(), name(asked_.axis))
                    : QString(),
          .overlay = rock_ ? std::optional(flow_.speed) : std::nullopt,
          .streamlines = streamlines_->isChecked() ? flow_.streamlines : nullptr}});
}

} // namespace arenite::ui
