#include "ui/views/rock_viewer.h"
#include "project/lineage.h"
#include "ui/form.h"
#include "ui/views/placeholder.h"

#include <QComboBox>

namespace arenite::ui {
namespace {

/// In the order of the choice. Those from the voxels are in the order of VoxelOverlay.
enum class Shown : std::uint8_t {
    none,
    wanted,
    misfit,
    isolated,
    pore_size,
    grain_size,
    microporosity,
    wanted_grain_size
};

/// The misfit is against the grid as it is now, so it shows where an edit has left the rock.
std::optional<Overlay> overlay_of_cells(Shown shown, const Project& project, const Item& item,
                                        PorosityGrid values) {
    const PorosityGrid wanted = wanted_porosity(item);
    const bool generated = wanted.shape() == values.shape();
    const Item* input = input_of(project, item, ItemKind::grid);
    const auto grid = input != nullptr && input->get<Grid>()->shape() == values.shape()
                          ? input->get<Grid>()
                          : nullptr;
    if (values.size() > 0 && shown == Shown::wanted) {
        values = generated ? wanted : values;
        const auto [lowest, highest] = std::ranges::minmax(values.values());
        return cell_overlay(
            values, {generated ? QObject::tr("Wanted porosity") : QObject::tr("Cell porosity"),
                     lowest, highest});
    }
    if (shown == Shown::wanted_grain_size && grid) {
        return cell_overlay(grid->grain_size,
                            {QObject::tr("The grid's grain size"), grain_size_property.lowest,
                             grain_size_property.highest});
    }
    if (values.size() == 0 || shown != Shown::misfit || !generated) {
        return std::nullopt;
    }
    double reach = 0.01;
    for (Index cell = 0; cell < values.size(); ++cell) {
        values[cell] -= (grid ? grid->porosity : wanted)[cell];
        reach = std::max(reach, std::abs(values[cell]));
    }
    return cell_overlay(values, {QObject::tr("Rock − grid"), -reach, reach, colours::diverging});
}

} // namespace

RockViewer::RockViewer(Workbench& bench, const std::string& key)
    : bench_(bench),
      overlay_(make_choice(
          {"overlay", tr("Overlay"),
           tr("What colours the rock. The manual's page on the window defines each.")},
          {tr("No overlay"), tr("Wanted porosity"), tr("Misfit"), tr("Isolated pores"),
           tr("Pore size"), tr("Grain size"), tr("Microporosity"), tr("Wanted grain size")})),
      placeholder_(new Placeholder(frame_)) {
    frame_->add_to_bar(overlay_);
    frame_->keep_in(bench.workspace, key);
    bench.workspace.keep(key, overlay_);
    (new QStackedLayout(this))->addWidget(placeholder_);
    connect(overlay_, &QComboBox::currentIndexChanged, this, [this] {
        bench_.rocks.drop_overlays();
        refresh();
    });
    connect(&bench.rocks, &RockCache::loaded, this, &RockViewer::refresh);
}

void RockViewer::show_rocks(const Item* first, const Item* second, const QString& hint) {
    items_.clear();
    for (const Item* item : {first, second}) {
        if (first != nullptr && item != nullptr) {
            items_.push_back(*item);
        }
    }
    placeholder_->hint(first != nullptr ? QString() : hint);
    refresh();
}

Scene RockViewer::scene_of(const Item& item) {
    const Project& project = bench_.document.project();
    Scene scene{.rock = bench_.rocks.request(item),
                .caption = tr("%1%2 · porosity %3")
                               .arg(project.is_out_of_date(item) ? tr("OUT OF DATE · ") : QString(),
                                    qt(item.name).simplified(),
                                    figure(item.get<PackedRock>()->total_porosity()))};
    if (!scene.rock) {
        return scene;
    }
    const auto shown = static_cast<Shown>(overlay_->currentIndex());
    scene.overlay = shown >= Shown::isolated && shown <= Shown::microporosity
                        ? bench_.rocks.request(
                              item, static_cast<VoxelOverlay>(overlay_->currentIndex() -
                                                              static_cast<int>(Shown::isolated)))
                        : overlay_of_cells(shown, project, item, scene.rock->cell_porosity);
    scene.describe = [rock = scene.rock, wanted = wanted_porosity(item)](Point at) {
        const PorosityGrid& cells = rock->cell_porosity;
        const Point cell = at / cell_voxels;
        return !Box{{}, cells.shape()}.contains(cell)
                   ? QString()
                   : tr(" · the cell's porosity is %1").arg(figure(cells[cell])) +
                         (wanted.shape() == cells.shape()
                              ? tr(", wanted %1").arg(figure(wanted[cell]))
                              : QString());
    };
    return scene;
}

void RockViewer::refresh() {
    std::vector<Scene> scenes(isVisible() ? items_.size() : 0);
    for (std::size_t side = 0; side < scenes.size(); ++side) {
        scenes[side] = scene_of(items_[side]);
    }
    frame_->show_scenes(std::move(scenes));
}

} // namespace arenite::ui
