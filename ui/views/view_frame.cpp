#include "ui/views/view_frame.h"
#include "base/units.h"
#include "ui/views/display_panel.h"
#include "ui/views/placeholder.h"
#include "ui/views/slice_view.h"
#include "ui/views/volume_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace arenite::ui {

class ViewFrame::Pane : public QWidget {
public:
    Pane(ViewFrame& frame, const QString& prefix)
        : frame_(frame), volume_(new VolumeView("volume", frame.viewpoint_)),
          slices_{new SliceView(Axis::z), new SliceView(Axis::y), new SliceView(Axis::x)} {
        caption_->setObjectName("rock_caption");
        caption_->setWordWrap(false);
        caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (SliceView* slice : slices_) {
            connect(slice, &SliceView::crosshair_moved, &frame, &ViewFrame::move_crosshair);
            connect(slice, &SliceView::pointed_at, this,
                    [this](Point at) { frame_.readout_->setText(describe(at)); });
        }
        auto* views = new QWidget;
        offer_as_figure(views, tr("All views of this rock"));
        auto* grid = new QGridLayout(views);
        grid->setContentsMargins({});
        grid->setSpacing(2);
        for (int place = 0;
             QWidget* view : std::array<QWidget*, 4>{volume_, slices_[0], slices_[1], slices_[2]}) {
            view->setObjectName(prefix + view->objectName());
            view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
            grid->addWidget(view, place / 2, place % 2);
            ++place;
        }
        placeholder_ = new Placeholder(views);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(caption_);
        column->addWidget(placeholder_, 1);
    }

    void show_scene(const Scene& scene) {
        scene_ = scene;
        display_ = frame_.panel_->display;
        // An overlay on the grains is of no use on the walls of the pores.
        const bool of_grains = scene.overlay && scene.overlay->phase == Phase::solid;
        display_.grains_in_3d = (frame_.phase_->currentIndex() == 1 || of_grains) &&
                                !(scene.overlay && scene.overlay->shape);
        palette_ = make_palette(scene.overlay, display_);
        set_note(caption_, scene.caption);
        placeholder_->hint(scene.rock             ? QString()
                           : scene.hint.isEmpty() ? tr("Preparing the view…")
                                                  : scene.hint);
        const int views = frame_.views_->currentIndex();
        volume_->setVisible(views <= 1);
        for (int place = 2; SliceView* slice : slices_) {
            slice->setVisible(views == 0 || views == place);
            ++place;
        }
    }

    void show_crosshair(Point crosshair) {
        const DisplayPanel& panel = *frame_.panel_;
        const Shape shape = scene_.rock ? scene_.rock->rock.shape() : Shape{1, 1, 1};
        const Point at = nearest_within(crosshair, shape);
        const Overlay overlay = scene_.overlay.value_or(Overlay());
        for (SliceView* slice : slices_) {
            slice->show_look({scene_.rock, overlay.levels, palette_, at, panel.shows_crosshair,
                              volume_->isHidden()});
        }
        if (!scene_.rock) {
            volume_->show_look({});
            return;
        }
        Box cut{at, at + Point{1, 1, 1}};
        for (const Axis axis : all_axes) {
            if (panel.cut != DisplayPanel::Cut::corner &&
                static_cast<int>(panel.cut) != 1 + static_cast<int>(axis)) {
                cut.begin[axis] = 0;
                cut.end[axis] = shape[axis];
            }
        }
        volume_->show_look({shape, to_micrometres(scene_.rock->rock.voxel_m()),
                            overlay.shape ? overlay.shape : scene_.rock->preview, overlay.levels,
                            palette_, display_.grains_in_3d ? Levels::none : overlay.hidden_above,
                            display_.grains_in_3d,
                            frame_.cutaway_->isChecked() ? std::optional(cut) : std::nullopt,
                            panel.opacity * (scene_.streamlines ? 0.04 : 1), scene_.streamlines});
    }

    [[nodiscard]] QString describe(Point at) const {
        if (!scene_.rock || !Box{{}, scene_.rock->rock.shape()}.contains(at)) {
            return {};
        }
        const Phase phase = scene_.rock->rock[at];
        QString words =
            tr("z %1, y %2, x %3: %4")
                .arg(at.z)
                .arg(at.y)
                .arg(at.x)
                .arg(std::array{tr("grain"), tr("pore"), tr("microporous")}.at(label_of(phase)));
        if (const std::optional<Overlay>& overlay = scene_.overlay;
            overlay && overlay->levels && overlay->phase == phase) {
            const std::uint8_t level = overlay->levels->at(at);
            const auto own = std::ranges::find_if(overlay->classes, [&](const ColourClass& each) {
                return level <= each.last_level;
            });
            words += " · " + (own != overlay->classes.end()
                                  ? own->name
                                  : overlay->scale.title + ": " +
                                        figure(overlay->levels->value_of(level), 2));
        }
        return words + (scene_.describe ? scene_.describe(at) : QString());
    }

private:
    ViewFrame& frame_;
    QLabel* caption_ = plain_label();
    VolumeView* volume_;
    std::array<SliceView*, 3> slices_;
    Placeholder* placeholder_;
    Scene scene_;
    Display display_;
    std::shared_ptr<const Palette> palette_;
};

ViewFrame::ViewFrame(const QString& prefix)
    : viewpoint_(std::make_shared<Viewpoint>()), bar_(new QHBoxLayout),
      views_(make_choice({"views", tr("Views"), tr("The views to show")},
                         {tr("Four views"), tr("3D only"), tr("Slice across z"),
                          tr("Slice across y"), tr("Slice across x")})),
      phase_(make_choice({"phase", tr("Phase"), tr("What the 3D view shows")},
                         {tr("Pores in 3D"), tr("Grains in 3D")})),
      cutaway_(named(new QCheckBox(tr("Cutaway")), "cutaway",
                     tr("Cut the 3D view open, as far as the crosshair"))),
      panel_(new DisplayPanel), readout_(plain_label()) {
    readout_->setObjectName("readout");
    readout_->setWordWrap(false);
    readout_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* settings = new QScrollArea;
    settings->setWidget(panel_);
    settings->setWidgetResizable(true);
    settings->setFrameShape(QFrame::NoFrame);
    settings->setFixedWidth(14 * fontMetrics().height());
    settings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    settings->hide();
    auto* display =
        named(new QPushButton(tr("Display")), "display",
              tr("Set the crosshair, the cut, the opacity, the colours and their range"));
    display->setCheckable(true);
    connect(display, &QPushButton::toggled, settings, &QWidget::setVisible);
    bar_->addWidget(cutaway_);
    bar_->addStretch();
    bar_->addWidget(display);
    for (QComboBox* choice : {views_, phase_}) {
        add_to_bar(choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &ViewFrame::refresh);
    }

    phase_->setVisible(prefix.isEmpty());

    auto* side_by_side = new QHBoxLayout;
    for (std::size_t side = 0; side < (prefix.isEmpty() ? 2 : 1); ++side) {
        panes_.push_back(new Pane(*this, prefix));
        panes_.back()->setObjectName(side == 0 ? "first_pane" : "second_pane");
        side_by_side->addWidget(panes_.back(), 1);
    }
    side_by_side->addWidget(settings);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 2);
    column->setSpacing(4);
    column->addLayout(bar_);
    column->addLayout(side_by_side, 1);
    column->addWidget(readout_);

    connect(cutaway_, &QCheckBox::toggled, this, &ViewFrame::refresh);
    connect(panel_, &Form::changed, this, &ViewFrame::refresh);
    connect(panel_, &DisplayPanel::cut_chosen, this, [this] { cutaway_->setChecked(true); });
    connect(panel_, &DisplayPanel::crosshair_moved, this, &ViewFrame::move_crosshair);
}

void ViewFrame::add_to_bar(QWidget* control) {
    control->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    bar_->insertWidget(bar_->indexOf(cutaway_), control);
}

void ViewFrame::keep_in(Workspace& workspace, const std::string& key) {
    for (QWidget* control : std::array<QWidget*, 3>{views_, phase_, cutaway_}) {
        workspace.keep(key, control);
    }
}

void ViewFrame::set_moving(bool moving) {
    if (std::exchange(viewpoint_->moving, moving) && !moving) {
        Q_EMIT viewpoint_->changed();
    }
}

void ViewFrame::show_scenes(std::vector<Scene> scenes) {
    scenes_ = std::move(scenes);
    if (!scenes_.empty() && scenes_.front().rock) {
        const Shape shape = scenes_.front().rock->rock.shape();
        crosshair_ = std::exchange(shape_, shape) == shape ? crosshair_ : shape / 2;
        panel_->follow(scenes_.front().overlay);
    }
    refresh();
}

void ViewFrame::refresh() {
    double span_um = 0;
    for (std::size_t side = 0; side < panes_.size(); ++side) {
        const Scene scene = side < scenes_.size() ? scenes_[side] : Scene();
        panes_[side]->setVisible(side == 0 || side < scenes_.size());
        panes_[side]->show_scene(scene);
        if (scene.rock) {
            span_um = std::max(span_um, xyz(scene.rock->rock.shape()).length() *
                                            to_micrometres(scene.rock->rock.voxel_m()));
        }
    }
    if (span_um > 0 && std::exchange(viewpoint_->span_um, span_um) != span_um) {
        Q_EMIT viewpoint_->changed();
    }
    move_crosshair(crosshair_);
}

void ViewFrame::move_crosshair(Point to) {
    crosshair_ = to;
    for (Pane* pane : panes_) {
        pane->show_crosshair(to);
    }
    panel_->show_crosshair(to, count(shape_) > 0 ? shape_ : Shape{1, 1, 1});
    readout_->setText(panes_.front()->describe(to));
}

} // namespace arenite::ui
