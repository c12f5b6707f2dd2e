#include "ui/pages/well_page.h"

#include "generator/device.h"
#include "ui/dialogs/file_choice.h"
#include "ui/frame/item_choice.h"
#include "ui/tasks/well.h"

#include <QGridLayout>
#include <QStandardPaths>

namespace arenite::ui {

WellPage::WellPage(Workbench& workbench)
    : Page(workbench), zones_(new ZoneTables(bench)), core_(new CorePanel(bench)) {
    const auto log = [this] { return document.require(ItemKind::log); };
    add_item_choice(controls, document, ItemKind::log);
    unit_ = controls.choice(
        {"shown_depth_unit", tr("Show depths in"),
         tr("The unit of the tracks, the zones and the ties. Files are written in metres.")},
        {tr("Metres"), tr("Feet")});
    connect(unit_, &QComboBox::currentIndexChanged, this, &WellPage::refresh_if_seen);
    interval_ = controls.number({"interval", tr("A click takes"),
                                 tr("A click on the log makes a grid: for that depth, or as a "
                                    "scaled analogue of this much of the well below it")},
                                {0, 1000, 0.5, 2, " m"}, 0);
    interval_->setSpecialValueText(tr("One depth"));
    controls.add(fields_);
    add_parameters({device_parameter(device_)});
    footer.buttons(
        {{{"open_study", tr("Open study…"),
           tr("Read a study's JSON file, with its log and models")},
          [this] {
              choose_input(this, tr("Open a study"), "Study (*.json)",
                           [this](const Path& file) { start_opening_study(bench, file); });
          }},
         {{"save_study", tr("Save study…"),
           tr("Write study.json with the log and models into a folder, for the command line or "
              "Slurm")},
          [=, this] {
              choose_folder(this, tr("Save the study into a folder"),
                            [=, this](const Path& folder) {
                                start_saving_study(bench, log(), folder,
                                                   [this, folder] { offer_slurm(folder); });
                            });
          }}});
    footer.buttons({{{"run_study", tr("Run the study"),
                      tr("Generate each zone's realisations and put them through the network. A "
                         "stopped study goes on where it was.")},
                     [=, this] { start_study(bench, log(), device_); },
                     true}});
    set_view(placeholder_ = new Placeholder(make_view()));
    connect(fields_, &Form::changed, this, &WellPage::take_fields);
    connect(track_, &LogTrack::depth_clicked, this, [=, this](double depth_m) {
        const double length_m = interval_->value();
        attempt(this, [&] {
            start_grid_at(
                bench, log(),
                {depth_m, length_m > 0 ? std::optional(depth_m + length_m) : std::nullopt});
        });
    });
}

QWidget* WellPage::make_view() {
    tabs_->setObjectName("well_tabs");
    tabs_->setDocumentMode(true);
    tabs_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tabs_->addTab(zones_, tr("Zones and ties"));
    tabs_->addTab(core_, tr("Core"));
    tabs_->addTab(study_placeholder_, tr("Results"));
    remarks_->setObjectName("log_remarks");
    remarks_->setMargin(4);
    auto* view = new QWidget;
    auto* layout = new QGridLayout(view);
    layout->setContentsMargins({});
    layout->addWidget(track_, 0, 0);
    layout->addWidget(tabs_, 0, 1);
    warnings_ = make_button(
        {{"log_warnings", {}, tr("Show where the log, the core or the study is in doubt")},
         [this] { tell(this, tr("Warnings"), warning_lines_.join("\n\n")); }});
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(0, 0, 4, 2);
    foot->addWidget(remarks_, 1);
    foot->addWidget(warnings_);
    layout->addLayout(foot, 1, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);
    return view;
}

void WellPage::offer_slurm(const Path& folder) {
    bench.note(
        tr("Run it in %1 with: arenite-cli study study.json --out results").arg(from_path(folder)));
    if (!QStandardPaths::findExecutable("sbatch").isEmpty()) {
        ask(this, tr("Submit the study to Slurm?"),
            tr("Its results go to the folder “results” beside it, which the nodes must be able to "
               "reach."),
            {{"submit", tr("Submit"), [this, folder] { start_submitting_study(bench, folder); }},
             {"stay", tr("Not now")}});
    }
}

void WellPage::take_fields() {
    const Item* log = document.current(ItemKind::log);
    if (log == nullptr) {
        return;
    }
    attempt(this, [&] {
        const StudySettings before = operations::settings_of(document.project(), *log);
        StudySettings settings = fields_->settings();
        if (Conditioning& now = settings.conditioning;
            !now.shale_curve.empty() && now.shale_curve != before.conditioning.shale_curve) {
            now.shale_cutoff = midway_cutoff(find_curve(*log->get<WellLog>(), now.shale_curve));
        }
        keep_settings(bench, Item(*log), settings);
    });
}

void WellPage::refresh() {
    const Item* log = document.current(ItemKind::log);
    fields_->setEnabled(log != nullptr);
    placeholder_->hint(
        log != nullptr
            ? QString()
            : tr("Import a LAS or CSV log, or drop one on the window.\n\nA study takes its zones "
                 "to a permeability log and to tables for a reservoir simulator."));
    if (log == nullptr) {
        return;
    }
    const StudySettings settings = operations::settings_of(document.project(), *log);
    const Item* study = document.project().result_of<StudyResult>(log->id);
    fields_->show_settings(*log->get<WellLog>(), settings);
    const DepthUnit unit = unit_->currentIndex() == 0 ? DepthUnit() : DepthUnit{"ft", 0.3048};
    zones_->show_settings(settings, unit);
    std::optional<ConditionedLog> well;
    try {
        well = condition(*log->get<WellLog>(), settings.conditioning);
        remarks_->setText(tr("Click a depth to make its grid. ") +
                          qt(well->describe_calibration()));
    } catch (const InputError& error) {
        remarks_->setText(explain(error));
    }
    const StudyResult* result = study != nullptr ? study->get<StudyResult>().get() : nullptr;
    track_->show_log(*log->get<WellLog>(), settings, well ? &*well : nullptr, result, unit);
    core_->show_core(settings, well ? &*well : nullptr);
    const bool current = study != nullptr && !document.project().is_out_of_date(*study);
    warning_lines_.clear();
    for (const Warning& warning : current ? result->warnings
                                  : well  ? well->log.warnings
                                          : Warnings()) {
        warning_lines_ << qt(warning.line());
    }
    warnings_->setText(tr("Warnings: %1").arg(warning_lines_.size()));
    warnings_->setHidden(warning_lines_.empty());
    study_placeholder_->hint(study != nullptr ? QString()
                                              : tr("Add zones, then press Run the study."));
    if (study != nullptr) {
        study_->show_study(study->get<StudyResult>(), !current);
        if (std::exchange(shown_study_, study->id) != study->id) {
            tabs_->setCurrentIndex(2);
        }
    }
}

} // namespace arenite::ui
