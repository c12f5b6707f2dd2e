#include "ui/views/displacement_view.h"

#include "ui/form.h"
#include "ui/views/network_view.h"
#include "ui/views/voxel_fluids.h"

#include <QSlider>
#include <QTimer>

namespace arenite::ui {

DisplacementView::DisplacementView(Workbench& bench)
    : network_(new NetworkView), voxels_(new VoxelFluids(bench)),
      place_(make_choice({"fluids_in", tr("Fluids in"),
                          tr("Where the fluids are shown. CO₂ is orange, and brine is blue.")},
                         {tr("Pore network"), tr("Voxels")})),
      saturation_(named(new QSlider(Qt::Horizontal), "saturation",
                        tr("How far the displacement has gone"))),
      saturation_label_(plain_label()),
      only_gas_(named(new QCheckBox(tr("CO₂ only")), "only_gas", tr("Hide the brine in 3D"))) {
    place_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    saturation_->setRange(0, 100);
    saturation_->setValue(40);
    saturation_label_->setWordWrap(false);
    auto* player = new QTimer(this);
    player->setInterval(80);
    QPushButton* play =
        make_button({{"play", tr("Play"), tr("Play or pause the displacement")}, [this, player] {
                         player->isActive() ? player->stop() : player->start();
                         saturation_->setValue(saturation_->value() % 100);
                     }});
    connect(player, &QTimer::timeout, this, [this, player] {
        saturation_->setValue(saturation_->value() + 1);
        if (saturation_->value() == 100 || !isVisible()) {
            player->stop();
        }
    });
    connect(place_, &QComboBox::currentIndexChanged, this, &DisplacementView::show_subject);
    connect(saturation_, &QSlider::valueChanged, this, &DisplacementView::show_fluids);
    connect(only_gas_, &QCheckBox::toggled, this, &DisplacementView::show_fluids);
    auto* row = new QHBoxLayout;
    row->addWidget(place_);
    row->addWidget(play);
    row->addWidget(saturation_, 1);
    row->addWidget(saturation_label_);
    row->addWidget(only_gas_);
    auto* column = new QVBoxLayout(this);
    column->addWidget(network_, 1);
    column->addWidget(voxels_, 1);
    column->addLayout(row);
    voxels_->hide();
}

void DisplacementView::show_check(const Item& rock, const Item& check, Process process) {
    const RockCheck& found = std::get<RockCheck>(*check.content);
    const std::vector<double>& sw =
        (process == Process::imbibition ? found.imbibition : found.drainage).sw;
    sw_range_ = sw.empty() ? std::pair(1.0, 1.0) : std::pair(sw.front(), sw.back());
    if (std::exchange(shown_network_, check.revision) != check.revision) {
        network_->show_network(found);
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
    if (in_voxels && subject_) {
        voxels_->show_displacement(subject_->front(), subject_->back(), process_);
    } else {
        voxels_->clear();
    }
    show_fluids();
}

void DisplacementView::show_fluids() {
    const double sw = std::lerp(sw_range_.first, sw_range_.second, saturation_->value() / 100.0);
    saturation_label_->setText(tr("CO₂ saturation %1").arg(1 - sw, 0, 'f', 2));
    if (network_->isHidden()) {
        voxels_->show_saturation(1 - sw, only_gas_->isChecked());
    } else {
        network_->show_fluids(sw, process_ == Process::imbibition, only_gas_->isChecked());
    }
}

} // namespace arenite::ui
