#include "ui/pages/check_page.h"

#include "operations/check.h"
#include "operations/compare.h"
#include "operations/export_fluids.h"
#include "project/lineage.h"
#include "study/rock/comparison_figures.h"
#include "ui/dialogs/file_choice.h"
#include "ui/frame/item_choice.h"

#include <QFontDatabase>
#include <QSplitter>

namespace arenite::ui {

namespace {

enum Tab : std::uint8_t {
    comparison_tab,
    displacement_tab,
    velocity_tab,
    profiles_tab,
    report_tab
};

} // namespace

CheckPage::CheckPage(Workbench& workbench) : Page(workbench) {
    add_item_choice(controls, document, ItemKind::rock);
    reference_ = controls.add(
        make_choice({"reference", tr("Reference"),
                     tr("The real rock that it is compared with. That is the scan that it was made "
                        "from, or its model's training rock, until you pick another.")}),
        tr("Reference"));
    connect(reference_, &QComboBox::activated, this, [this] {
        picked_scan_ = reference_->currentData().toString().toStdString();
        document.current(ItemKind::rock) == nullptr
            ? document.select(std::exchange(picked_scan_, {}))
            : refresh();
    });

    subject_ = controls.choice(
        {"subject", tr("Subject"),
         tr("Whose fluids and velocity are shown, and what the buttons below measure")},
        {tr("The rock"), tr("The reference scan")});
    add_parameters({operations::process_parameter(process_)});
    logarithmic_ =
        controls.check({"log_kr", tr("Logarithmic kᵣ"), tr("Show small relative permeabilities")});
    controls.heading(tr("Flow"));
    flow_form_ = add_parameters(parameters(asked_));
    add_measurements();
    const auto sample = [this] {
        return subject() != nullptr ? *subject() : document.require(ItemKind::rock);
    };
    const auto report = [=, this] {
        choose_output(this, tr("Write a QC report"), tr("Report (*.html)"),
                      "QC of " + sample().name, [=, this](const Path& path) {
                          start_report(bench, sample(), reference(), choice(), path);
                      });
    };
    footer.buttons({{{"all_axes", tr("All three axes"),
                      tr("Check the subject along z, y and x, and compare the three")},
                     [=, this] { start_all_axes(bench, sample(), asked_); }},
                    {{"qc_report", tr("QC report…"),
                      tr("Write one page with the subject's slices, figures and curves")},
                     report}});
    footer.buttons({{{"check", tr("Check"),
                      tr("Measure the reference, the rock and its other realisations (F6)")},
                     [this] { check(); },
                     true}});
    set_view(make_view());
    keep_in_project();

    connect(&controls, &Form::changed, this, &CheckPage::refresh_if_seen);
    connect(tabs_, &QTabWidget::currentChanged, this, &CheckPage::refresh_if_seen);
    connect(&bench, &Workbench::result_opened, this, &CheckPage::open_result);
    connect(&bench, &Workbench::rock_suggested, this,
            [this](const std::string& id, const std::string& instead_of) {
                suggested_ = {id, instead_of};
                refresh_if_seen();
            });
}

QWidget* CheckPage::make_view() {
    named(report_, "report", tr("The selected result"));
    report_->setReadOnly(true);
    report_->setLineWrapMode(QPlainTextEdit::NoWrap);
    report_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* result = new QSplitter(Qt::Vertical);
    result->addWidget(plots_);
    result->addWidget(report_);
    result->setSizes({2000, 1000});
    tabs_->setObjectName("check_tabs");
    tabs_->setDocumentMode(true);
    for (const auto& [content, title] : std::initializer_list<std::pair<QWidget*, QString>>{
             {comparison_, tr("Comparison")},
             {displacement_, tr("Displacement")},
             {velocity_, tr("Velocity")},
             {profiles_, tr("Profiles and trapping")},
             {result, tr("Report")}}) {
        tabs_->addTab(placeholder_.at(tabs_->count()) = new Placeholder(content), title);
    }
    warning_->setObjectName("check_warning");
    warning_->setStyleSheet("background: #f6d9a8; color: #3d2a00; padding: 4px");
    unscored_->setObjectName("check_note");
    unscored_->setMargin(4);
    auto* view = new QWidget;
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(warning_);
    column->addWidget(unscored_);
    column->addWidget(tabs_, 1);
    return view;
}

void CheckPage::keep_in_project() {
    bench.workspace.keep(
        "check.flow", [this] { return operations::settings_text(asked_); },
        [this](const std::string& kept) {
            const auto newest_first = document.project().items | std::views::reverse;
            const auto last = std::ranges::find_if(newest_first, [](const Item& item) {
                return item.get<RockCheck>() &&
                       item.get<RockCheck>()->asked.revision == flow_revision;
            });
            take_settings(kept.empty() && last != newest_first.end()
                              ? last->get<RockCheck>()->asked.as_typed()
                              : operations::settings_from(kept));
        });
    bench.workspace.keep(
        "check.reference", [this] { return picked_scan_; },
        [this](const std::string& kept) { picked_scan_ = kept; });
    for (QWidget* control : std::array<QWidget*, 4>{tabs_, subject_, logarithmic_,
                                                    controls.findChild<QComboBox*>("process")}) {
        bench.workspace.keep("check", control);
    }
}

void CheckPage::take_settings(const FlowParameters& asked) {
    asked_ = restored_ = asked;
    flow_form_->show_values();
}

void CheckPage::open_result(const std::string& id) {
    const Item* item = document.project().find(id);
    const Item* sample = item != nullptr ? document.project().find(item->subject) : nullptr;
    if (item == nullptr) {
        return;
    }
    suggested_ = {};
    shown_report_.clear();
    const auto check = item->get<RockCheck>();
    if (const FlowResult* flow = check ? check.get() : item->get<FlowResult>().get()) {
        FlowParameters asked = flow->asked.as_typed();
        // The first revision had no box to choose.
        asked.settings.box = flow->asked.revision == 1 ? MeasuredBox() : asked.settings.box;
        take_settings(asked);
    } else {
        const auto stokes = item->get<StokesResult>();
        asked_.axis = stokes ? stokes->axis : asked_.axis;
        const auto restore = [&](auto& settings, bool its_own) {
            settings = its_own ? std::remove_reference_t<decltype(settings)>() : settings;
            for (const Parameter& parameter : parameters(settings)) {
                if (item->recipe.contains(parameter.key)) {
                    parameter.parse(item->recipe.at(parameter.key));
                }
            }
        };
        attempt(this, [&] {
            asked_.axis = item->get<Subsamples>() ? Axis::z : asked_.axis;
            restore(asked_, false);
            restore(stokes_, stokes != nullptr);
            restore(measuring_, item->get<Morphology>() != nullptr);
            restore(validation_, item->get<Validation>() != nullptr);
        });
        flow_form_->show_values();
        more_form_->show_values();
    }
    opened_ = id;
    const bool of_scan = sample != nullptr && sample->kind == ItemKind::scan;
    picked_scan_ = of_scan && sample != reference() && document.current(ItemKind::rock) != nullptr
                       ? sample->id
                       : picked_scan_;
    subject_->setCurrentIndex(of_scan ? 1 : 0);
    if (check && tabs_->currentIndex() == report_tab) {
        tabs_->setCurrentIndex(comparison_tab);
    }
    refresh_if_seen();
}

void CheckPage::add_measurements() {
    const auto rock = [this] {
        return subject() != nullptr ? *subject() : document.require(ItemKind::rock);
    };
    controls.heading(tr("Measure more"));
    controls.buttons(
        {{{"morphology", tr("Morphology"),
           tr("Connected porosity, clusters, surface, Euler number and chords")},
          [=, this] { start_morphology(bench, rock(), measuring_); }},
         {{"stokes", tr("Stokes k"),
           tr("Permeability from flow on the voxels: slower than the network, and closer")},
          [=, this] { start_stokes(bench, rock(), asked_, stokes_); }}});
    controls.buttons(
        {{{"subsamples", tr("Subsamples"),
           tr("Porosity and k against sample size, to see whether the sample is representative")},
          [=, this] { start_subsamples(bench, rock(), asked_); }},
         {{"network_file", tr("Network file…"),
           tr("Flow in a network from pnextract, as Statoil files")},
          [this] {
              choose_input(this, tr("Open a pore network"), "Statoil files (*_node1.dat)",
                           [this](const Path& file) { start_network_file(bench, file, asked_); });
          }}});
    controls.buttons({{{"validate", tr("Validate the model on the scan"),
                        tr("Realisations of the scan's grid against the scan and two "
                           "baselines, with a report")},
                       [this] {
                           validation_.axis = asked_.axis;
                           start_validation(bench, document.require(ItemKind::model),
                                            reference() != nullptr
                                                ? *reference()
                                                : document.require(ItemKind::scan),
                                            validation_);
                       }}});
    QCheckBox* shown = controls.check(
        {"more_settings", tr("Their settings"), tr("Show the settings of these measurements")});
    ParameterForm* more = more_form_ = add_parameters(
        joined({under("Morphology", parameters(measuring_)), under("Stokes k", parameters(stokes_)),
                under("Validation", without(parameters(validation_), {"axis"})),
                under("Check of the devices", parameters(devices_))}));
    controls.show_row(more, false);
    connect(shown, &QCheckBox::toggled, more,
            [this, more](bool wanted) { controls.show_row(more, wanted); });
}

void CheckPage::check_devices() {
    start_device_check(bench, document.require(ItemKind::model), devices_);
}

const Item* CheckPage::reference() const {
    const Item* rock = document.current(ItemKind::rock);
    const Item* picked = document.project().find(picked_scan_);
    return rock == nullptr ? document.current(ItemKind::scan)
           : picked != nullptr && picked->kind == ItemKind::scan
               ? picked
               : operations::own_scan(document.project(), *rock);
}

const Item* CheckPage::subject() const {
    const Item* rock = document.current(ItemKind::rock);
    return rock == nullptr || (subject_->currentIndex() == 1 && reference() != nullptr)
               ? reference()
               : rock;
}

operations::ComparisonChoice CheckPage::choice() const {
    return {document.current(ItemKind::rock), reference(), asked_, opened_,
            reference() != nullptr && reference()->id == picked_scan_};
}

void CheckPage::check() {
    std::vector<Item> rocks;
    if (document.current(ItemKind::rock) != nullptr || reference() == nullptr) {
        rocks = ensemble_of(document.project(), document.require(ItemKind::rock));
        // The rock on show goes last, so that its result stays selected for Export.
        std::ranges::reverse(rocks);
    }
    if (const Item* scan = reference()) {
        rocks.insert(rocks.begin(), *scan);
    }
    start_checks(bench, rocks, asked_);
    opened_.clear();
    suggested_ = {};
}

void CheckPage::list_references() {
    const Item* rock = document.current(ItemKind::rock);
    const operations::ComparisonChoice chosen = choice();
    list_items(
        *reference_, document.project(),
        [](const Item& item) { return item.kind == ItemKind::scan; },
        chosen.scan != nullptr ? chosen.scan->id : "");
    if (rock != nullptr) {
        const Item* own = operations::own_scan(document.project(), *rock);
        reference_->insertItem(0,
                               own != nullptr ? tr("Its own: %1").arg(qt(own->name).simplified())
                                              : tr("Its training rock"),
                               QString());
        reference_->setCurrentIndex(chosen.scan_is_picked ? reference_->findData(qt(picked_scan_))
                                                          : 0);
        reference_->setEnabled(true);
    }
    subject_->setEnabled(rock != nullptr && chosen.scan != nullptr);
}

void CheckPage::show_report() {
    const Item* selected = document.selected();
    if (selected != nullptr && selected->id != shown_report_) {
        if (const std::string report = report_of(*selected->content); !report.empty()) {
            shown_report_ = selected->id;
            report_->setPlainText(qt(selected->name + "\n\n" + report));
            const std::vector<Figure> figures = plots_of(*selected->content);
            plots_->show_figures(figures);
            plots_->setHidden(figures.empty());
            tabs_->setCurrentIndex(report_tab);
        }
    }
    placeholder_[report_tab]->hint(
        document.project().find(shown_report_) != nullptr
            ? QString()
            : tr("The buttons under “Measure more” put their plots and reports here."));
}

void CheckPage::refresh() {
    if (const auto [id, instead_of] = std::exchange(suggested_, {});
        document.current(ItemKind::rock) != nullptr &&
        document.current(ItemKind::rock)->id == instead_of) {
        document.select(id);
    }
    BoundWaterSource& source = asked_.settings.bound_water;
    const BoundWaterSource& before = restored_.settings.bound_water;
    const bool same_curve = source.mercury_file == before.mercury_file &&
                            source.mercury_unit == before.mercury_unit &&
                            recipe_of(source.lab_fluids) == recipe_of(before.lab_fluids);
    source.mercury = same_curve ? before.mercury : std::nullopt;
    asked_.lab_kr =
        asked_.lab_kr_file == restored_.lab_kr_file && asked_.lab_process == restored_.lab_process
            ? restored_.lab_kr
            : std::vector<KrPoint>();
    list_references();
    const bool microporous = std::ranges::any_of(
        std::array{document.current(ItemKind::rock), reference()}, [](const Item* item) {
            return item != nullptr && item->get<PackedRock>()->microporous() != nullptr;
        });
    for (const Parameter& parameter : parameters(asked_.settings.micro)) {
        flow_form_->allow(parameter.key, microporous);
    }
    show_report();

    const Comparison rocks = operations::compare(document.project(), choice());
    const bool any = !rocks.empty();
    const int tab = tabs_->currentIndex();
    QStringList warnings;
    for (const Warning& warning : rocks.warnings) {
        warnings << qt(warning.line());
    }
    set_note(warning_, any ? warnings.join(' ') : QString());
    set_note(unscored_, tab == comparison_tab ? qt(rocks.why_unscored) : QString());
    const QString advice = subject() != nullptr
                               ? tr("Press Check to measure S₂, sizes, permeability, Pc and kᵣ.")
                               : tr("Import a scan or generate a rock, then press Check.");
    const Item* result = operations::check_of(document.project(), subject(), choice());
    placeholder_[comparison_tab]->hint(any ? QString() : advice);
    placeholder_[profiles_tab]->hint(any ? QString() : advice);
    placeholder_[displacement_tab]->hint(result != nullptr ? QString() : advice);
    placeholder_[velocity_tab]->hint(subject() != nullptr ? QString() : advice);
    if (any && tab == comparison_tab) {
        comparison_->show_rocks(rocks, process_, logarithmic_->isChecked());
    } else if (any && tab == profiles_tab) {
        std::vector<Figure> figures = profile_figures(rocks);
        figures.push_back(trapping_figure(rocks));
        profiles_->show_figures(figures);
    } else if (result != nullptr && tab == displacement_tab) {
        displacement_->show_check(*subject(), *result, process_, logarithmic_->isChecked());
    } else if (subject() != nullptr && tab == velocity_tab) {
        velocity_->show_flow(*subject(), asked_);
    }
}

} // namespace arenite::ui
