#include "ui/views/rock_viewer.h"

#include "base/units.h"
#include "project/lineage.h"
#include "ui/form.h"
#include "ui/views/placeholder.h"
#include "ui/views/slice_view.h"
#include "ui/views/volume_view.h"

#include <QGridLayout>

namespace arenite::ui {

namespace {

/// In the order of the choice.
enum class Overlay : std::uint8_t { none, wanted, misfit, isolated };

struct Look {
    Overlay overlay;
    bool grains;
    bool cutaway;
    /// 0 for all four, or else the number of one.
    int views;
};

} // namespace

class RockViewer::Pane : public QWidget {
public:
    explicit Pane(RockViewer& viewer)
        : caption_(plain_label()), volume_(new VolumeView("volume", viewer.viewpoint_)),
          slices_{new SliceView(Axis::z), new SliceView(Axis::y), new SliceView(Axis::x)} {
        caption_->setObjectName("rock_caption");
        caption_->setWordWrap(false);
        caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (SliceView* slice : slices_) {
            connect(slice, &SliceView::crosshair_moved, &viewer, &RockViewer::move_crosshair);
            connect(slice, &SliceView::pointed_at, this,
                    [this, &viewer](Point at) { viewer.readout_->setText(describe(at)); });
        }
        placeholder_ = new Placeholder(four_views(volume_, slices_));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(caption_);
        column->addWidget(placeholder_, 1);
    }

    void show_item(Workbench& bench, const Item& item, const Look& look) {
        const auto packed = item.get<PackedRock>();
        const auto rock = bench.rocks.request(item, look.overlay == Overlay::isolated);
        if (std::exchange(rock_, rock) != rock || look.overlay != look_.overlay ||
            look.overlay == Overlay::misfit) {
            wanted_ = wanted_porosity(item);
            overlay_ = rock ? overlay_of(look.overlay, bench.document.project(), item) : nullptr;
        }
        look_ = look;
        caption_->setText(tr("%1%2 · porosity %3")
                              .arg(bench.document.project().is_out_of_date(item)
                                       ? tr("OUT OF DATE · ")
                                       : QString(),
                                   qt(item.name).simplified(), figure(packed->total_porosity())));
        placeholder_->hint(rock ? QString() : tr("Preparing the view…"));
        volume_->setVisible(look.views <= 1);
        for (int place = 2; SliceView* slice : slices_) {
            slice->setVisible(look.views == 0 || look.views == place);
            ++place;
        }
    }

    void show_crosshair(Point crosshair) {
        const Shape shape = rock_ ? rock_->rock.shape() : Shape{1, 1, 1};
        const Point at = nearest_within(crosshair, shape);
        const bool isolated = look_.overlay == Overlay::isolated;
        for (SliceView* slice : slices_) {
            slice->show_look({rock_, overlay_, isolated, at});
        }
        volume_->show_look(
            !rock_
                ? VolumeLook()
                : VolumeLook{shape, rock_->rock.voxel_m() / units::micrometre, rock_->preview,
                             isolated ? rock_->isolated_preview : nullptr, overlay_, look_.grains,
                             look_.cutaway ? std::optional(Box{at, at + Point{1, 1, 1}})
                                           : std::nullopt});
    }

    /// Lets go of the voxels.
    void clear() {
        rock_ = nullptr;
        overlay_ = nullptr;
        show_crosshair({});
    }

    [[nodiscard]] QString describe(Point at) const {
        if (!rock_ || !Box{{}, rock_->rock.shape()}.contains(at)) {
            return {};
        }
        QString words = tr("z %1, y %2, x %3: %4")
                            .arg(at.z)
                            .arg(at.y)
                            .arg(at.x)
                            .arg(std::array{tr("grain"), tr("pore"), tr("microporous")}.at(
                                label_of(rock_->rock[at])));
        if (const Point cell = at / cell_voxels;
            Box{{}, rock_->cell_porosity.shape()}.contains(cell)) {
            words += tr(" · the cell's porosity is %1").arg(figure(rock_->cell_porosity[cell]));
            words += wanted_.shape() == rock_->cell_porosity.shape()
                         ? tr(", wanted %1").arg(figure(wanted_[cell]))
                         : QString();
        }
        return words;
    }

private:
    /// The misfit is against the grid as it is now, so it shows where an edit has left the rock.
    [[nodiscard]] std::shared_ptr<const CellOverlay>
    overlay_of(Overlay overlay, const Project& project, const Item& item) const {
        PorosityGrid values = rock_->cell_porosity;
        const bool generated = wanted_.shape() == values.shape();
        if (values.size() == 0 ||
            (overlay != Overlay::wanted && (overlay != Overlay::misfit || !generated))) {
            return nullptr;
        }
        if (overlay == Overlay::wanted) {
            values = generated ? wanted_ : values;
            const auto [lowest, highest] = std::ranges::minmax(values.values());
            return make_overlay(
                values, {generated ? tr("Wanted porosity") : tr("Cell porosity"), lowest, highest});
        }
        const Item* grid = input_of(project, item, ItemKind::grid);
        const PorosityGrid& now =
            grid != nullptr && grid->get<Grid>()->porosity.shape() == values.shape()
                ? std::get<Grid>(*grid->content).porosity
                : wanted_;
        double reach = 0.01;
        for (Index cell = 0; cell < values.size(); ++cell) {
            values[cell] -= now[cell];
            reach = std::max(reach, std::abs(values[cell]));
        }
        return make_overlay(values, {tr("Rock − grid"), -reach, reach, colours::diverging});
    }

    QLabel* caption_;
    VolumeView* volume_;
    std::array<SliceView*, 3> slices_;
    Placeholder* placeholder_;
    Look look_{};
    std::shared_ptr<const ViewedRock> rock_;
    std::shared_ptr<const CellOverlay> overlay_;
    PorosityGrid wanted_;
};

RockViewer::RockViewer(Workbench& bench)
    : bench_(bench), viewpoint_(std::make_shared<Viewpoint>()),
      views_(make_choice({"views", tr("Views"), tr("The views to show")},
                         {tr("Four views"), tr("3D only"), tr("Slice across z"),
                          tr("Slice across y"), tr("Slice across x")})),
      phase_(make_choice({"phase", tr("Phase"), tr("What the 3D view shows")},
                         {tr("Pores in 3D"), tr("Grains in 3D")})),
      overlay_(make_choice(
          {"overlay", tr("Overlay"),
           tr("Colour cells by their wanted porosity or by the rock's misfit to the grid, or mark "
              "the pores that join no two opposite faces")},
          {tr("No overlay"), tr("Wanted porosity"), tr("Misfit"), tr("Isolated pores")})),
      cutaway_(named(new QCheckBox(tr("Cutaway")), "cutaway",
                     tr("Cut the nearest corner away, as far as the crosshair"))),
      readout_(plain_label()) {
    readout_->setObjectName("readout");
    readout_->setWordWrap(false);
    readout_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* bar = new QHBoxLayout;
    for (QComboBox* choice : {views_, phase_, overlay_}) {
        choice->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        bar->addWidget(choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &RockViewer::refresh);
    }
    bar->addWidget(cutaway_);
    bar->addStretch();
    auto* side_by_side = new QHBoxLayout;
    for (Pane*& pane : panes_) {
        pane = new Pane(*this);
        side_by_side->addWidget(pane, 1);
    }
    panes_[0]->setObjectName("first_pane");
    panes_[1]->setObjectName("second_pane");
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(6, 6, 6, 2);
    column->setSpacing(4);
    column->addLayout(bar);
    column->addLayout(side_by_side, 1);
    column->addWidget(readout_);
    placeholder_ = new Placeholder(content);
    (new QStackedLayout(this))->addWidget(placeholder_);
    connect(cutaway_, &QCheckBox::toggled, this, &RockViewer::refresh);
    connect(&bench.rocks, &RockCache::loaded, this, &RockViewer::refresh);
}

void RockViewer::show_rocks(const Item* first, const Item* second, const QString& hint) {
    items_ = {};
    if (first != nullptr) {
        items_ = {*first, second != nullptr ? std::optional(*second) : std::nullopt};
        if (const Shape shape = first->get<PackedRock>()->shape();
            std::exchange(shape_, shape) != shape) {
            crosshair_ = shape / 2;
        }
    }
    placeholder_->hint(first != nullptr ? QString() : hint);
    refresh();
}

void RockViewer::refresh() {
    const Look look{static_cast<Overlay>(overlay_->currentIndex()), phase_->currentIndex() == 1,
                    cutaway_->isChecked(), views_->currentIndex()};
    double span_um = 0;
    for (std::size_t side = 0; side < panes_.size(); ++side) {
        const std::optional<Item>& item = items_.at(side);
        panes_.at(side)->setVisible(item.has_value());
        if (item && isVisible()) {
            panes_.at(side)->show_item(bench_, *item, look);
            const auto packed = item->get<PackedRock>();
            span_um = std::max(span_um, xyz(packed->shape()).length() * packed->voxel_m() /
                                            units::micrometre);
        } else {
            panes_.at(side)->clear();
        }
    }
    if (span_um > 0 && std::exchange(viewpoint_->span_um, span_um) != span_um) {
        Q_EMIT viewpoint_->changed();
    }
    move_crosshair(crosshair_);
}

void RockViewer::move_crosshair(Point to) {
    crosshair_ = to;
    for (Pane* pane : panes_) {
        pane->show_crosshair(to);
    }
    readout_->setText(panes_[0]->describe(to));
}

} // namespace arenite::ui
