#include "ui/pages/porosity_page.h"

#include "base/units.h"
#include "operations/grid_from_scan.h"
#include "project/lineage.h"
#include "ui/frame/item_choice.h"
#include "ui/parameter_form.h"

#include <QGridLayout>

namespace arenite::ui {

PorosityPage::PorosityPage(Workbench& workbench) : Page(workbench) {
    add_grid_controls();
    add_edit_controls();
    set_view(placeholder_ = new Placeholder(make_editor()));
    footer.buttons({{{"regenerate", tr("Regenerate selection"),
                      tr("Draw the selected cells of the current rock again for this grid, and "
                         "keep the rock around them")},
                     [this] { Q_EMIT bench.regeneration_wanted(canvas_->selection()); }}});
    connect(&controls, &Form::changed, this, &PorosityPage::follow_tool);
    connect(tool_, &QComboBox::currentIndexChanged, this, &PorosityPage::follow_tool);
    connect(property_, &QComboBox::currentIndexChanged, this, [this](int chosen) {
        edit_.property = static_cast<operations::Property>(chosen);
        edit_form_->show_values();
        follow_tool();
        refresh_if_seen();
    });
    connect(plane_, &QComboBox::currentIndexChanged, this, [this] {
        refresh_if_seen();
        slice_->setValue((slice_->maximum() + 1) / 2);
    });
    connect(slice_, &QSlider::valueChanged, this, &PorosityPage::refresh_if_seen);
    connect(canvas_, &GridCanvas::painting, this, &PorosityPage::show_values);
    connect(canvas_, &GridCanvas::edited, this, &PorosityPage::edit);
    connect(canvas_, &GridCanvas::selection_changed, this, &PorosityPage::follow_tool);
    follow_tool();
}

void PorosityPage::add_grid_controls() {
    add_item_choice(controls, document, ItemKind::grid);
    // The bedding and fixed cells are edits here.
    Parameters rows = without(without(parameters(new_grid_), parameters(new_grid_.field)), {"fix"});
    rows.insert(rows.begin() + 1, operations::mean_porosity_parameter(mean_));
    rows.push_back(seed_parameter(new_grid_.field.seed, "cells"));
    grid_form_ = add_parameters(rows);
    connect(&document, &Document::opened, this, [this] {
        new_grid_.field.seed = unused_seed(document.project(), ItemKind::grid);
        grid_form_->show_values();
    });
    controls.buttons(
        {{{"new_grid", tr("New grid"), tr("Make a grid of this size and mean")},
          [this] { make_grid(); },
          true},
         {{"resize", tr("Resize"),
           tr("Cut this grid to that size, or extend it by repeating its last cells")},
          [this] { apply({.edit = operations::Edit::resize, .cells = new_grid_.cells}); }}});
    controls.buttons(
        {{{"grid_from_scan", tr("From scan"), tr("Make a grid of the current scan's cells")},
          [this] { take_grid_from_scan(); }},
         {{"copy_grid", tr("Duplicate"), tr("Make a copy of this grid")}, [this] {
              document.add(
                  {make_item(ItemKind::grid, document.require(ItemKind::grid).name, grid())});
          }}});
}

void PorosityPage::add_edit_controls() {
    controls.heading(tr("Brush"));
    brush_values_ = {
        controls.number(
            {"brush_porosity", tr("Porosity"), tr("What the brush paints, as a fraction")},
            porosity_range, 0.28),
        controls.number({"brush_grain_size", tr("Grain size"),
                         tr("What the brush paints, relative to the grains of the model's scans")},
                        {grain_size_property.lowest, grain_size_property.highest, 0.1, 2}, 0.7),
        controls.number(
            {"brush_rock_type", tr("Rock type"),
             tr("What the brush paints: the number of one of the model's scans, or 0 for any")},
            {0, max_rock_types}, 1)};
    brush_radius_ = controls.number({"brush_radius", tr("Radius"), tr("Of the brush")},
                                    {0.5, 100, 0.5, 1, " cells"}, 0.5);
    soft_ = controls.check({"soft", tr("Soft edge"), tr("The brush fades towards its edge")});
    controls.heading(tr("Selection"));
    selected_ = controls.note("selected_cells");
    deep_ = controls.check(
        {"deep", tr("Select through all slices"), tr("Otherwise a box holds cells of one slice")});
    edit_form_ = add_parameters(without(parameters(edit_), {"region", "property"}), "edit_");
    const auto lock = [this](bool locked) {
        apply({locked ? operations::Edit::lock : operations::Edit::unlock});
    };
    controls.buttons(
        {{{"apply", tr("Apply"), tr("Edit the selected cells")}, [this] { apply(edit_); }},
         {{"lock", tr("Lock"), tr("Keep the selected cells from being changed")},
          [lock] { lock(true); }},
         {{"unlock", tr("Unlock"), tr("Let the selected cells be changed")},
          [lock] { lock(false); }}});
}

QWidget* PorosityPage::make_editor() {
    QStringList labels;
    for (const CellProperty& each : cell_properties) {
        labels << each.label;
    }
    property_ = make_choice(
        {"property", tr("Property"), tr("The property of the cells that is shown and edited")},
        labels);
    tool_ = make_choice({"tool", tr("Tool"), tr("What dragging on the slice does")},
                        {tr("Paint"), tr("Select")});
    plane_ = make_choice({"plane", tr("Plane"), tr("The plane to work on")},
                         {tr("Slice across z"), tr("Slice across y"), tr("Slice across x")});
    named(slice_, "grid_slice", tr("The slice to work on"));
    slice_->setPageStep(1);
    auto* bar = new QHBoxLayout;
    for (QComboBox* choice : {property_, tool_, plane_}) {
        choice->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        bar->addWidget(choice);
    }
    bar->addWidget(slice_, 1);
    auto* editor = new QWidget;
    auto* layout = new QGridLayout(editor);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addLayout(bar, 0, 0);
    layout->addWidget(canvas_, 1, 0, 2, 1);
    layout->addWidget(block_, 0, 1, 2, 1);
    layout->addWidget(histogram_, 2, 1);
    for (QWidget* view : std::initializer_list<QWidget*>{block_, histogram_}) {
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 3);
    layout->setRowStretch(1, 3);
    layout->setRowStretch(2, 2);
    return editor;
}

void PorosityPage::follow_tool() {
    QDoubleSpinBox* value = brush_values_.at(property_->currentIndex());
    for (QDoubleSpinBox* box : brush_values_) {
        controls.show_row(box, box == value);
    }
    canvas_->set_tool(tool_->currentIndex() == 0
                          ? std::optional(Dab{.centre = {},
                                              .radius = brush_radius_->value(),
                                              .soft = soft_->isChecked(),
                                              .value = value->value()})
                          : std::nullopt,
                      deep_->isChecked());
    const Shape shape = canvas_->selection().shape();
    set_note(selected_, shape == shown_shape_ || count(shown_shape_) == 0
                            ? tr("The whole grid")
                            : tr("%1 cells. Esc selects none.").arg(qt(text("{}", shape))));
}

void PorosityPage::edit(const QString& description, const Grid& grid) {
    if (const Item* item = document.current(ItemKind::grid)) {
        document.revise(description, std::string(item->id), grid);
    }
}

std::shared_ptr<const Model> PorosityPage::model() const {
    const Item* item = document.current(ItemKind::model);
    return item != nullptr ? item->get<Model>() : nullptr;
}

void PorosityPage::make_grid() {
    bench.jobs.add({tr("Making a grid"), Lane::quick,
                    [this, source = model(), mean = mean_, wanted = new_grid_](const Job& job) {
                        const operations::GridResult made =
                            operations::make_grid(source.get(), {mean}, wanted, job);
                        return bench.adding({make_item(ItemKind::grid, "Grid", made.grid, made)});
                    }});
    new_grid_.field.seed += new_grid_.uniform ? 0 : 1;
    grid_form_->show_values();
}

void PorosityPage::take_grid_from_scan() {
    bench.jobs.add(
        {tr("Measuring the scan's cells"), Lane::quick,
         [this, source = model(), scan = document.require(ItemKind::scan)](const Job& job) {
             const operations::GridResult made = operations::grid_from_scan(
                 {scan.name, scan.get<PackedRock>()->unpack(job)}, source.get());
             return bench.adding(
                 {make_item(ItemKind::grid, scan.name + " grid", made.grid, made, {scan})});
         }});
}

void PorosityPage::apply(operations::GridEdit wanted) {
    const Item item = document.require(ItemKind::grid);
    wanted.region = canvas_->selection();
    const QString description = qt(parameters(wanted).front().typed());
    bench.jobs.add(
        {tr("Editing the grid"), Lane::quick, [=, this, source = model()](const Job& job) {
             return [this, item, description,
                     made = operations::edit_grid(*item.get<Grid>(), wanted, source.get(), job)] {
                 if (const Item* now = document.project().find(item.id);
                     now != nullptr && now->revision == item.revision) {
                     document.revise(description, item.id, made.grid);
                     bench.warn_of(made.warnings);
                 } else {
                     bench.note(tr("The grid changed meanwhile, so the edit was not applied."));
                 }
             };
         }});
}

void PorosityPage::refresh() {
    const Item* item = document.current(ItemKind::grid);
    placeholder_->hint(item != nullptr
                           ? QString()
                           : tr("A grid gives the porosity and the grain size of each cell of 64³ "
                                "voxels.\n\nPress New "
                                "grid, take one From scan, or click a depth under Well study."));
    if (item == nullptr) {
        shown_shape_ = {};
        return;
    }
    if (std::exchange(shown_grid_, item->id) != item->id) {
        canvas_->select({});
    }
    const auto cells = item->get<Grid>();
    const Shape shape = cells->porosity.shape();
    if (std::exchange(shown_shape_, shape) != shape) {
        new_grid_.cells = edit_.cells = shape;
        grid_form_->show_values();
        edit_form_->show_values();
    }
    const auto source = model();
    seen_ = source ? source->cells : CellStatistics{.highest = 1};
    voxel_um_ = source ? to_micrometres(source->voxel_m) : voxel_um_;
    const CellProperty& shown = shown_property();
    auto [lowest, highest] = std::ranges::minmax(((*cells).*shown.values).values());
    if (shown.whole) {
        lowest = 0;
        highest =
            std::max({highest, 2.0, source ? static_cast<double>(rock_types(*source).size()) : 0});
    } else if (shown.values == &Grid::grain_size) {
        lowest = shown.lowest;
        highest = shown.highest;
    } else if (source) {
        lowest = std::min(lowest, seen_.lowest);
        highest = std::max(highest, seen_.highest);
    }
    scale_ = {shown.label, lowest, highest};
    {
        const QSignalBlocker quiet(slice_);
        slice_->setMaximum(static_cast<int>(shape[axis_in(plane_)] - 1));
    }
    canvas_->show_grid(*cells, shown, scale_, seen_);
    canvas_->show_slice(axis_in(plane_), slice_->value());
    show_values(*cells);
    follow_tool();
}

void PorosityPage::show_values(const Grid& cells) {
    const CellProperty& shown = shown_property();
    const Array3<double>& values = cells.*shown.values;
    const Shape voxels = values.shape() * cell_voxels;
    Box slice{{}, voxels};
    slice.begin[axis_in(plane_)] = slice_->value() * cell_voxels;
    slice.end[axis_in(plane_)] = slice.begin[axis_in(plane_)] + cell_voxels;
    viewpoint_->span_um = 1.1 * xyz(voxels).length() * voxel_um_;
    const Overlay overlay = cell_overlay(values, scale_);
    block_->show_look({.voxels = voxels,
                       .voxel_um = voxel_um_,
                       .levels = overlay.levels,
                       .palette = make_palette(overlay),
                       .cut_to = slice});

    constexpr int bins = 30;
    const bool of_porosity = shown.values == &Grid::porosity;
    const double from = std::min(scale_.lowest, std::ranges::min(values.values()));
    const double width =
        (std::max(scale_.highest, std::ranges::max(values.values())) - from + 1e-6) / bins;
    std::vector<double> middles(bins);
    std::ranges::generate(middles, [&, bin = 0]() mutable { return from + (0.5 + bin++) * width; });
    Curve all{{}, middles, std::vector<double>(bins), Colour::water, Stroke::bars};
    Curve outside{{}, middles, std::vector<double>(bins), Colour::gas, Stroke::bars};
    Index extrapolated = 0;
    for_each_point(values.shape(), [&](Point at) {
        const auto bin = static_cast<std::size_t>((values[at] - from) / width);
        ++all.y.at(bin);
        if (of_porosity && !seen_.covers(cells.porosity, at)) {
            ++outside.y.at(bin);
            ++extrapolated;
        }
    });
    histogram_->show_figure(
        {of_porosity
             ? text("Mean {:.3g} · {} outside the range", mean_porosity(values), extrapolated)
             : "",
         of_porosity ? "Cell porosity" : shown.label,
         "Cells",
         {all, outside},
         of_porosity && model() ? std::vector<Span>{{seen_.lowest, seen_.highest, "Model's range"}}
                                : std::vector<Span>()});
}

} // namespace arenite::ui
