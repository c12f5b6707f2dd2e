#include "ui/views/displacement_view.h"
#include "study/rock/comparison_figures.h"
#include "study/rock/rock_flow.h"
#include "ui/form.h"
#include "ui/plots/curve_plot.h"
#include "ui/tasks/measurement.h"
#include "ui/views/network_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace arenite::ui {

DisplacementView::DisplacementView(Workbench& bench)
    : bench_(bench), network_(new NetworkView),
      plots_{new CurvePlot("marked_pc_plot", Qt::AlignTop | Qt::AlignRight),
             new CurvePlot("marked_kr_plot", Qt::AlignTop | Qt::AlignHCenter)},
      place_(make_choice({"fluids_in", tr("Fluids in"), tr("Where the fluids are shown")},
                         {tr("Pore network"), tr("Voxels")})),
      saturation_(named(
          new QSlider(Qt::Horizontal), "saturation",
          tr("How far the displacement has gone. The line on the plots can be dragged too."))),
      saturation_label_(plain_label()),
      only_gas_(named(new QCheckBox(tr("CO₂ only")), "only_gas", tr("Hide the brine in 3D"))) {
    place_->setCurrentIndex(1);
    only_gas_->setChecked(true);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 6, 4);
    for (QWidget* view : std::array<QWidget*, 2>{network_, voxels_}) {
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(view, 0, 0, 2, 1);
    }
    for (int row = 0; CurvePlot* plot : plots_) {
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        plot->let_lines_be_dragged();
        connect(plot, &CurvePlot::line_dragged, this, [this](std::size_t, double sw) {
            if (const auto [start, end] = sw_range_; start != end) {
                saturation_->setValue(
                    qRound(100 * std::clamp((sw - start) / (end - start), 0.0, 1.0)));
            }
        });
        layout->setRowStretch(row, 1);
        layout->addWidget(plot, row++, 1);
    }
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 1);
    layout->addLayout(make_controls(), 2, 0, 1, 2);
    network_->hide();
    voxels_->keep_in(bench.workspace, "fluids");
    bench.workspace.keep("fluids", place_);
    bench.workspace.keep("fluids", only_gas_);
    connect(place_, &QComboBox::currentIndexChanged, this, &DisplacementView::show_subject);
    connect(saturation_, &QSlider::valueChanged, this, &DisplacementView::show_fluids);
    connect(saturation_, &QSlider::sliderReleased, this, &DisplacementView::show_fluids);
    connect(only_gas_, &QCheckBox::toggled, this, &DisplacementView::show_fluids);
}

QLayout* DisplacementView::make_controls() {
    place_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    saturation_->setRange(0, 100);
    saturation_->setValue(40);
    saturation_label_->setObjectName("saturation_label");
    saturation_label_->setWordWrap(false);
    player_.setInterval(60);
    QPushButton* play =
        make_button({{"play", tr("Play"), tr("Play or pause the displacement")}, [this] {
                         player_.isActive() ? player_.stop() : player_.start();
                         saturation_->setValue(saturation_->value() % 100);
                         show_fluids();
                     }});
    connect(&player_, &QTimer::timeout, this, [this] {
        if (saturation_->value() >= 99 || !isVisible()) {
            player_.stop();
        }
        saturation_->setValue(saturation_->value() + 1);
    });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 0, 0);
    row->addWidget(place_);
    row->addWidget(play);
    row->addWidget(saturation_, 1);
    row->addWidget(saturation_label_);
    row->addWidget(only_gas_);
    return row;
}

Motion DisplacementView::motion() {
    player_.stop();
    return {process_ == Process::drainage ? tr("The invasion of CO₂") : tr("The return of brine"),
            [this](double share) { saturation_->setValue(qRound(100 * share)); },
            [this, before = saturation_->value()] { saturation_->setValue(before); }};
}

void DisplacementView::show_check(const Item& rock, const Item& check, Process process,
                                  bool logarithmic_kr) {
    const RockCheck& found = std::get<RockCheck>(*check.content);
    const std::vector<double>& sw =
        (process == Process::imbibition ? found.imbibition : found.drainage).sw;
    sw_range_ = sw.empty() ? std::pair(1.0, 1.0) : std::pair(sw.front(), sw.back());
    if (std::exchange(shown_network_, check.revision) != check.revision) {
        network_->show_network(found);
    }
    const Comparison alone{.generated = {compared(found)}};
    std::array figures{pc_figure(alone, process), kr_figure(alone, process, logarithmic_kr)};
    figures[0].curves.front().in_legend = false;
    for (std::size_t place = 0; Figure& figure : figures) {
        figure.spans = {{1, 1}};
        plots_.at(place++)->show_figure(figure);
    }
    place_->setEnabled(!sw.empty());
    subject_ = {rock, check};
    process_ = process;
    show_subject();
}

void DisplacementView::show_subject() {
    const bool in_voxels = place_->currentIndex() == 1 && place_->isEnabled();
    network_->setVisible(!in_voxels);
    voxels_->setVisible(in_voxels);
    const auto wanted = in_voxels && subject_ && isVisible()
                            ? std::pair(subject_->back().revision, process_)
                            : decltype(wanted_)();
    if (std::exchange(wanted_, wanted) != wanted) {
        bench_.jobs.cancel(std::exchange(placing_job_, 0));
        placed_.reset();
        if (!wanted.first.empty()) {
            place_fluids();
        }
    }
    show_fluids();
}

void DisplacementView::place_fluids() {
    if (!subject_) {
        return;
    }
    hint_ = tr("Placing the fluids in the voxels…");
    const auto work = [this, rock = subject_->front(), check = subject_->back().get<RockCheck>(),
                       process = process_](const Job& job) {
        const auto voxels =
            std::make_shared<const ViewedRock>(viewed(voxels_of(rock, job).rock, job));
        const FluidMap fluids =
            rock_fluids(voxels->rock, check->asked.axis, check->asked.settings, process, job).map;
        return
            [this, placed = Placed{voxels, fluid_levels(fluids, *voxels, job),
                                   static_cast<const FluidStages&>(fluids)}] { placed_ = placed; };
    };
    placing_job_ = bench_.jobs.add({.title = tr("Fluids in %1").arg(qt(subject_->front().name)),
                                    .lane = Lane::views,
                                    .work = work,
                                    .finally = [this, wanted = wanted_] {
                                        if (wanted == wanted_) {
                                            hint_ =
                                                tr("The fluids were not placed. Choose the pore "
                                                   "network and then the voxels to try again.");
                                            show_fluids();
                                        }
                                    }});
}

void DisplacementView::show_fluids() {
    const double sw = std::lerp(sw_range_.first, sw_range_.second, saturation_->value() / 100.0);
    saturation_label_->setText(tr("CO₂ saturation %1").arg(1 - sw, 0, 'f', 2));
    for (CurvePlot* plot : plots_) {
        plot->move_line(sw);
    }
    if (!network_->isHidden()) {
        network_->show_fluids(sw, process_ == Process::imbibition, only_gas_->isChecked());
    }
    if (!placed_) {
        voxels_->show_scenes({{.hint = hint_}});
        return;
    }
    const auto stage = static_cast<int>(placed_->stages.stage_at(1 - sw));
    Overlay fluids{.phase = Phase::pore,
                   .levels = placed_->levels,
                   .classes = {{tr("CO₂"), colours::gas, stage}, {tr("Brine"), colours::pore}},
                   .hidden_above = only_gas_->isChecked() ? stage : Levels::none};
    if (process_ == Process::imbibition) {
        fluids.classes.insert(fluids.classes.begin(), {tr("Trapped CO₂"), colours::trapped_gas, 0});
    }
    voxels_->set_moving(saturation_->isSliderDown() || player_.isActive());
    voxels_->show_scenes({{.rock = placed_->rock, .overlay = fluids}});
}

} // namespace arenite::ui
