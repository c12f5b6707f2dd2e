#include "ui/pages/check_page.h"

#include "operations/compare.h"
#include "operations/export_fluids.h"
#include "project/lineage.h"
#include "ui/dialogs/file_choice.h"
#include "ui/frame/item_choice.h"

#include <QFontDatabase>

namespace arenite::ui {

CheckPage::CheckPage(Workbench& workbench) : Page(workbench) {
    add_item_choice(controls, document, ItemKind::rock);
    add_item_choice(controls, document, ItemKind::scan);
    flow_form_ = add_parameters(parameters(asked_));
    controls.heading(tr("Show"));
    add_parameters({operations::process_parameter(process_)});
    logarithmic_ =
        controls.check({"log_kr", tr("Logarithmic kᵣ"), tr("Show small relative permeabilities")});
    subject_ =
        controls.choice({"subject", tr("Subject"),
                         tr("Whose displacement is shown, and what the buttons below measure")},
                        {tr("The rock"), tr("The scan")});
    add_measurements();
    footer.buttons(
        {{{"check", tr("Check"), tr("Measure the scan, the rock and its other realisations (F6)")},
          [this] { check(); },
          true}});

    named(report_, "report", tr("The selected result"));
    report_->setReadOnly(true);
    report_->setLineWrapMode(QPlainTextEdit::NoWrap);
    report_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    placeholder_ = {new Placeholder(comparison_), new Placeholder(displacement_),
                    new Placeholder(report_)};
    tabs_->setObjectName("check_tabs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(placeholder_[0], tr("Comparison"));
    tabs_->addTab(placeholder_[1], tr("Displacement"));
    tabs_->addTab(placeholder_[2], tr("Report"));
    warning_->setObjectName("check_warning");
    warning_->setStyleSheet("background: #f6d9a8; color: #3d2a00; padding: 4px");
    auto* view = new QWidget;
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(warning_);
    column->addWidget(tabs_, 1);
    set_view(view);
    connect(&controls, &Form::changed, this, &CheckPage::refresh_if_seen);
    connect(tabs_, &QTabWidget::currentChanged, this, &CheckPage::refresh_if_seen);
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
          [=, this] { start_subsamples(bench, rock(), asked_.axis); }},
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
                                            document.require(ItemKind::scan), validation_);
                       }}});
    QCheckBox* shown = controls.check(
        {"more_settings", tr("Their settings"), tr("Show the settings of these measurements")});
    ParameterForm* more = add_parameters(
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

const Item* CheckPage::subject() const {
    const Item* rock = document.current(ItemKind::rock);
    const Item* scan = document.current(ItemKind::scan);
    return rock == nullptr || (subject_->currentIndex() == 1 && scan != nullptr) ? scan : rock;
}

void CheckPage::check() {
    std::vector<Item> rocks;
    if (document.current(ItemKind::rock) != nullptr ||
        document.current(ItemKind::scan) == nullptr) {
        rocks = ensemble_of(document.project(), document.require(ItemKind::rock));
        // The rock on show goes last, so that its result stays selected for Export.
        std::ranges::reverse(rocks);
    }
    if (const Item* scan = document.current(ItemKind::scan)) {
        rocks.insert(rocks.begin(), *scan);
    }
    start_checks(bench, rocks, asked_);
}

void CheckPage::refresh() {
    const bool microporous =
        std::ranges::any_of(std::array{ItemKind::rock, ItemKind::scan}, [&](ItemKind kind) {
            const Item* item = document.current(kind);
            return item != nullptr && item->get<PackedRock>()->microporous() != nullptr;
        });
    for (const Parameter& parameter : parameters(asked_.settings.micro)) {
        flow_form_->allow(parameter.key, microporous);
    }
    const Item* selected = document.selected();
    if (const std::string report = selected != nullptr ? report_of(*selected->content) : "";
        !report.empty() && std::exchange(shown_report_, selected->id) != selected->id) {
        report_->setPlainText(qt(selected->name + "\n\n" + report));
        tabs_->setCurrentIndex(2);
    }
    placeholder_[2]->hint(document.project().find(shown_report_) != nullptr
                              ? QString()
                              : tr("The buttons under “Measure more” put their reports here."));
    const Comparison rocks =
        operations::compare(document.project(), document.current(ItemKind::rock),
                            document.current(ItemKind::scan), asked_);
    const bool any = !rocks.empty();
    QStringList warnings;
    for (const Warning& warning : rocks.warnings) {
        warnings << qt(warning.line());
    }
    const QString advice = subject() != nullptr
                               ? tr("Press Check to measure S₂, sizes, permeability, Pc and kᵣ.")
                               : tr("Import a scan or generate a rock, then press Check.");
    set_note(warning_, any ? warnings.join(' ') : QString());
    placeholder_[0]->hint(any ? QString() : advice);
    if (any && tabs_->currentIndex() == 0) {
        comparison_->show_rocks(rocks, process_, logarithmic_->isChecked());
    }
    const Item* result =
        subject() != nullptr ? document.project().result_of<RockCheck>(subject()->id) : nullptr;
    placeholder_[1]->hint(result != nullptr ? QString() : advice);
    if (result != nullptr && tabs_->currentIndex() == 1) {
        displacement_->show_check(*subject(), *result, process_);
    }
}

} // namespace arenite::ui
