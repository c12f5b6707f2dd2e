#include "ui/views/rock_views.h"

#include "ui/colours.h"
#include "ui/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QSignalBlocker>
#include <QTabBar>

namespace arenite::ui {

RockViews::RockViews(Workspace& workspace)
    : workspace_(workspace), tabs_(named(new QTabBar, "rock_tabs", tr("The rock to show"))),
      caption_(plain_label()), hint_(plain_label()), volume_(new VolumeView),
      slices_{new SliceView(Axis::z), new SliceView(Axis::y), new SliceView(Axis::x)} {
    tabs_->addTab(tr("Scan"));
    tabs_->addTab(tr("Generated rock"));
    tabs_->setDrawBase(false);
    tabs_->setCurrentIndex(static_cast<int>(RockRole::generated));
    auto* phase = named(new QComboBox, "phase", tr("What the volume render shows"));
    phase->addItems({tr("Pores"), tr("Grains")});
    caption_->setObjectName("rock_caption");
    caption_->setAlignment(Qt::AlignCenter);
    caption_->setWordWrap(false);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QHBoxLayout;
    header->addWidget(tabs_);
    header->addWidget(caption_, 1);
    header->addWidget(phase);

    // The hint covers the views while there is no rock, so that OpenGL is set up only once.
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setAutoFillBackground(true);
    QPalette dark;
    dark.setColor(QPalette::Window, colours::view_background);
    dark.setColor(QPalette::WindowText, colours::view_text);
    hint_->setPalette(dark);
    auto* views = new QGridLayout;
    views->setSpacing(2);
    views->addWidget(volume_, 0, 0);
    views->addWidget(slices_[0], 0, 1);
    views->addWidget(slices_[1], 1, 0);
    views->addWidget(slices_[2], 1, 1);
    views->addWidget(hint_, 0, 0, 2, 2);
    for (const int line : {0, 1}) {
        views->setRowStretch(line, 1);
        views->setColumnStretch(line, 1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addLayout(header);
    layout->addLayout(views, 1);

    for (SliceView* slice : slices_) {
        connect(slice, &SliceView::crosshair_moved, this, &RockViews::move_crosshair);
    }
    connect(phase, &QComboBox::currentIndexChanged, this,
            [this](int index) { volume_->show_grains(index == 1); });
    connect(tabs_, &QTabBar::currentChanged, this, &RockViews::show_rock);
    connect(&workspace, &Workspace::rock_changed, this, [this](RockRole role) {
        const QSignalBlocker once(tabs_);
        tabs_->setCurrentIndex(static_cast<int>(role));
        show_rock();
    });
    connect(&workspace, &Workspace::grid_changed, this, &RockViews::describe);
    connect(&workspace, &Workspace::model_changed, this, &RockViews::describe);
    connect(&workspace.jobs(), &JobRunner::started, this, &RockViews::describe);
    connect(&workspace.jobs(), &JobRunner::ended, this, &RockViews::describe);
    describe();
}

RockRole RockViews::shown() const {
    return static_cast<RockRole>(tabs_->currentIndex());
}

void RockViews::show_rock() {
    describe();
    if (const auto& open = workspace_.rock(shown())) {
        const Shape shape = open->rock.pores->shape();
        move_crosshair(std::exchange(shape_, shape) == shape ? crosshair_ : shape / 2);
        volume_->show_rock(open->preview);
    }
    Q_EMIT shown_changed();
}

void RockViews::move_crosshair(Point to) {
    crosshair_ = to;
    if (const auto& open = workspace_.rock(shown())) {
        for (SliceView* slice : slices_) {
            slice->show_slice(open->rock, to);
        }
    }
}

void RockViews::describe() {
    const auto& open = workspace_.rock(shown());
    const bool scan = shown() == RockRole::scan;
    hint_->setVisible(!open);
    hint_->setText(workspace_.jobs().busy()
                       ? tr("Working. The bar below shows how far it has come.")
                   : scan ? tr("Open a segmented scan to see it here.")
                          : tr("Paint the porosity grid, then press Generate."));
    if (!open) {
        caption_->clear();
    } else if (!scan && workspace_.generated_is_stale()) {
        caption_->setText(tr("Out of date: the grid or model has changed"));
    } else {
        caption_->setText(
            tr("%1: %2 voxels")
                .arg(open->name, QString::fromStdString(text(open->rock.pores->shape()))));
    }
}

} // namespace arenite::ui
