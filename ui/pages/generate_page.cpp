#include "ui/pages/generate_page.h"

#include "base/units.h"
#include "project/lineage.h"
#include "ui/dialogs/file_choice.h"
#include "ui/frame/item_choice.h"

namespace arenite::ui {

namespace {

QLabel* add_inputs(Form& form, Document& document) {
    add_item_choice(form, document, ItemKind::model);
    add_item_choice(form, document, ItemKind::grid);
    return form.note("rock_size");
}

} // namespace

GeneratePage::GeneratePage(Workbench& workbench)
    : Page(workbench), size_(add_inputs(controls, document)),
      form_(add_parameters(parameters(generation_))),
      realisations_(controls.number(
          {"realisations", tr("Realisations"),
           tr("How many rocks to make, each with the next seed. The seed moves on after a run.")},
          {1, 100}, 1)),
      section_(
          named(new Picture, "growing_rock",
                tr("A vertical section of the rock that is being made, over the grid's colours"))),
      viewer_(new RockViewer(bench, "generate")) {
    controls.heading(tr("View"));
    add_item_choice(controls, document, ItemKind::rock);
    beside_ = controls.check({"beside_scan", tr("Beside the scan"),
                              tr("Show both at one scale, with linked cameras and crosshairs")});
    add_item_choice(controls, document, ItemKind::scan);
    section_->setFixedHeight(11 * fontMetrics().height());
    footer.show_row(footer.add(section_), false);
    footer.buttons({{{"generate", tr("Generate"), tr("Generate in the background (F5)")},
                     [this] { generate(); },
                     true},
                    {{"generate_to_file", tr("To a file…"),
                      tr("Write the rock as it is made, so that it need not fit in memory")},
                     [this] {
                         choose_output(this, tr("Generate into a file"), volume_output_filters,
                                       document.require(ItemKind::grid).name,
                                       [this](const Path& path) {
                                           start_generation_to_file(bench, take_order(1), path);
                                       });
                     }}});
    set_view(viewer_);
    connect(&document, &Document::opened, this, [this] {
        generation_.options.seed = unused_seed(document.project(), ItemKind::rock);
        form_->show_values();
    });
    bench.workspace.keep("generate", beside_);
    connect(beside_, &QCheckBox::toggled, this, &GeneratePage::refresh_if_seen);
    connect(&bench, &Workbench::generation_wanted, this,
            [this](const Completion& then) { attempt(this, [&] { generate(then); }); });
    connect(&bench, &Workbench::regeneration_wanted, this, [this](const Box& cells) {
        attempt(this, [&] {
            const Item rock = document.require(ItemKind::rock);
            start_regeneration(bench, take_order(1), rock, cells);
            Q_EMIT bench.page_wanted(PageId::generate);
        });
    });
}

GenerationOrder GeneratePage::take_order(Index realisations) {
    GenerationOrder order{document.require(ItemKind::model), document.require(ItemKind::grid),
                          generation_, realisations};
    order.on_section = [this](const QImage& section) {
        section_->show_image(section);
        if (growing_ == section.isNull()) {
            growing_ = !growing_;
            footer.show_row(section_, growing_);
            refresh_if_seen();
        }
    };
    generation_.options.seed += realisations;
    form_->show_values();
    return order;
}

void GeneratePage::generate(const Completion& then) {
    start_generation(bench, take_order(whole(realisations_)), then);
}

void GeneratePage::refresh() {
    const Item* model = document.current(ItemKind::model);
    const Item* grid = document.current(ItemKind::grid);
    QString words;
    if (model != nullptr && grid != nullptr) {
        const PorosityGrid& cells = std::get<Grid>(*grid->content).porosity;
        words = qt(text("{} voxels of {:g} µm. {}", cells.shape() * cell_voxels,
                        to_micrometres(model->get<Model>()->voxel_m),
                        listed(extrapolation_warnings(*model->get<Model>(), cells).lines())));
        if (const Verdict& verdict = std::get<Model>(*model->content).verdict; !verdict.empty()) {
            words = words.trimmed() + tr(" The model's verdict: %1.").arg(qt(verdict.outcome));
        }
    }
    set_note(size_, words);
    const Item* scan = document.current(ItemKind::scan);
    beside_->setEnabled(scan != nullptr);
    viewer_->show_rocks(document.current(ItemKind::rock), beside_->isChecked() ? scan : nullptr,
                        growing_ ? tr("The rock is being made. Its section grows on the left.")
                        : grid == nullptr
                            ? tr("Make a grid under Porosity model, then press Generate.")
                            : tr("Press Generate to make rock that honours the grid."));
}

} // namespace arenite::ui
