#include "ui/tasks/core.h"

#include "io/tables/spreadsheet.h"
#include "operations/import_core.h"
#include "ui/dialogs/file_choice.h"
#include "ui/dialogs/reading_dialog.h"
#include "ui/tasks/files.h"
#include "ui/tasks/well.h"

#include <QPointer>

namespace arenite::ui {

namespace {

constexpr const char* table_filters = "Tables (*.csv *.txt *.dat *.xlsx  *.las *.LAS)";

Completion editing(Workbench& bench, const Item& log, std::function<void(StudySettings&)> edit,
                   Warnings warnings = {}) {
    return [&bench, log, edit = std::move(edit), warnings = std::move(warnings)] {
        if (bench.document.project().find(log.id) != nullptr) {
            StudySettings settings = operations::settings_of(bench.document.project(), log);
            edit(settings);
            keep_settings(bench, log, settings);
            bench.warn_of(warnings);
        }
    };
}

void ask_about_plugs(QWidget* parent, Workbench& bench, const Item& log, const Path& file,
                     const operations::PlugTitles& titles) {
    const auto asked = std::make_shared<operations::PlugFile>(operations::PlugFile{
        .file = file, .request = {.well = log.get<WellLog>()->well}, .columns = titles.likely});
    const auto reading = [=, &bench] {
        return [=, &bench, source = *asked] {
            const operations::Plugs read = operations::import_plugs(source);
            return editing(
                bench, log,
                [plugs = read.plugs](StudySettings& settings) {
                    settings.conditioning.plugs = plugs;
                },
                read.warnings);
        };
    };
    ParameterForm& form =
        (new ReadingDialog(parent, bench, file, without(parameters(*asked), {"plugs"}), reading))
            ->form();
    std::vector<Parameter::Choice> columns{{no_column, "None"}};
    std::ranges::transform(titles.names, std::back_inserter(columns),
                           [](const std::string& name) { return Parameter::Choice{name}; });
    for (const char* key : {"plug_curve", "plug_k_curve", "plug_kv_curve", "plug_sw_curve"}) {
        form.suggest(key, titles.names.empty() ? std::vector<Parameter::Choice>() : columns);
    }
    form.allow("plug_sheet", is_spreadsheet(file));
    form.suggest("plug_depth_unit", {{"m"}, {"ft"}});
    form.suggest("plug_unit", {{"fraction"}, {"percent"}});
    form.suggest("plug_k_unit", {{"mD"}, {"D"}, {"m2", "m²"}});
}

template <typename Source>
void choose_curve(QWidget* parent, Workbench& bench, const QString& title) {
    choose_input(
        parent, title, table_filters,
        [parent, &bench, log = bench.document.require(ItemKind::log)](const Path& file) {
            const auto asked =
                std::make_shared<std::pair<Source, LabCurve>>(Source{file}, LabCurve());
            Parameters choices =
                without(joined({parameters(asked->first), parameters(asked->second)}), {"file"});
            if constexpr (std::is_same_v<Source, operations::KrFile>) {
                choices = without(choices, {"k_mD", "porosity"});
            }
            new ReadingDialog(parent, bench, file, choices, [=, &bench] {
                return [=, &bench, copy = *asked] {
                    return editing(
                        bench, log,
                        [curve = operations::import_curve(copy.first, copy.second)](
                            StudySettings& settings) { settings.lab_curves.push_back(curve); });
                };
            });
        });
}

} // namespace

void choose_plugs(QWidget* parent, Workbench& bench) {
    choose_input(parent, QObject::tr("Read core plugs"), table_filters,
                 [parent, &bench, log = bench.document.require(ItemKind::log)](const Path& file) {
                     bench.jobs.add({QObject::tr("Reading %1").arg(from_path(file.filename())),
                                     Lane::files, [=, &bench](const Job&) {
                                         return [=, &bench,
                                                 titles = operations::plug_titles(
                                                     {file, {.well = log.get<WellLog>()->well}})] {
                                             ask_about_plugs(parent, bench, log, file, titles);
                                         };
                                     }});
                 });
}

void choose_pc_curve(QWidget* parent, Workbench& bench) {
    choose_curve<operations::PcFile>(parent, bench, QObject::tr("Read a measured Pc curve"));
}

void choose_kr_curve(QWidget* parent, Workbench& bench) {
    choose_curve<operations::KrFile>(parent, bench, QObject::tr("Read measured kᵣ"));
}

void choose_tops(QWidget* parent, Workbench& bench) {
    const Item log = bench.document.require(ItemKind::log);
    const std::string model = bench.document.require(ItemKind::model).id;
    const double shift_m =
        operations::settings_of(bench.document.project(), log).conditioning.depth_shift_m;
    choose_input(
        parent, QObject::tr("Read formation tops"), table_filters, [=, &bench](const Path& file) {
            const auto asked = std::make_shared<operations::TopsFile>(file);
            const auto reading = [=, &bench] {
                return [=, &bench, source = *asked] {
                    return editing(bench, log,
                                   [zones = operations::import_tops(source, *log.get<WellLog>(),
                                                                    shift_m, model)](
                                       StudySettings& settings) { settings.zones = zones; });
                };
            };
            (new ReadingDialog(parent, bench, file, without(parameters(*asked), {"tops"}), reading))
                ->form()
                .suggest("tops_depth_unit", {{"m"}, {"ft"}});
        });
}

} // namespace arenite::ui
