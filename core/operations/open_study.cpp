#include "operations/open_study.h"

#include "base/fields.h"
#include "operations/import_log.h"
#include "operations/import_model.h"
#include "operations/import_scan.h"
#include "operations/project_input.h"
#include "operations/project_study.h"
#include "project/project_file.h"

namespace arenite::operations {

namespace {

/// A tie may name a scan in place of its porosity.
struct ListedTie {
    Tie tie;
    std::string scan;
    std::optional<double> pore;
    std::string dataset;
};

void fields(Fields& field, ListedTie& listed) {
    field("scan", listed.scan);
    if (listed.scan.empty()) {
        fields(field, listed.tie);
        return;
    }
    field.parameters(without(parameters(listed.tie), {"porosity", "resolved"}));
    field("pore", listed.pore);
    field("dataset", listed.dataset);
}

Tie measured(const ListedTie& listed, const Path& folder, Study& study, const Job& job) {
    if (listed.scan.empty()) {
        return listed.tie;
    }
    ImportOptions options{.dataset = listed.dataset};
    if (listed.pore) {
        options.pore_labels = {*listed.pore};
    }
    const ImportedScan scan =
        import_scan(study.sources.emplace_back(folder / listed.scan), options, job);
    study.warnings.add(scan.warnings, scan.provenance.source + ": ");
    return {listed.tie.depth_m, share_of(Phase::pore, scan.labels), true};
}

template <typename Source>
struct ListedLabCurve {
    Source source;
    LabCurve curve;
};

template <typename Source>
void fields(Fields& field, ListedLabCurve<Source>& listed) {
    field.parameters(joined({parameters(listed.source), parameters(listed.curve)}));
}

/// Reads the files that hold the core and the tops.
void add_core(StudySources sources, const Path& folder, Study& study) {
    StudySettings& settings = study.settings;
    if (!sources.plugs.file.empty()) {
        sources.plugs.file = study.sources.emplace_back(folder / sources.plugs.file);
        sources.plugs.request.well =
            sources.plugs.request.well.empty() ? study.log.well : sources.plugs.request.well;
        sources.plugs.request.usual_depth_unit = sources.request.depth_unit;
        const Plugs found = import_plugs(sources.plugs);
        std::ranges::copy(found.plugs, std::back_inserter(settings.conditioning.plugs));
        study.warnings.add(found.warnings);
    }
    if (!sources.tops.file.empty()) {
        if (!settings.zones.empty()) {
            throw InputError("Give either {} or {}.", Key{"zones"}, Key{"tops"});
        }
        sources.tops.file = study.sources.emplace_back(folder / sources.tops.file);
        settings.zones = import_tops(sources.tops, study.log, settings.conditioning.depth_shift_m,
                                     sources.tops_model);
    }
}

template <typename Source>
void add_curves(std::vector<ListedLabCurve<Source>> listed, const Path& folder, Study& study) {
    for (auto& [source, curve] : listed) {
        source.file = study.sources.emplace_back(folder / source.file);
        study.settings.lab_curves.push_back(import_curve(source, curve));
    }
}

Study read_study_file(const Path& path, const Job& job) {
    Study study;
    StudySources sources;
    std::vector<ListedTie> ties;
    std::vector<ListedLabCurve<PcFile>> pc_curves;
    std::vector<ListedLabCurve<KrFile>> kr_curves;
    const std::string json = read_file(path, 10'000'000);
    try {
        const auto listing = [&](Fields& field) {
            field.parameters(parameters(sources));
            fields_but_ties(field, study.settings);
            field("ties", ties);
            field("pc_curves", pc_curves);
            field("kr_curves", kr_curves);
        };
        Fields::read(json, listing, Fields::UnknownKeys::refused);
    } catch (const InputError& error) {
        const std::string_view cause = error.what();
        throw InputError("Cannot read {}: {}{}", path, cause, cause.ends_with('.') ? "" : ".");
    }
    const Path folder = path.parent_path();
    LogResult log = import_log(folder / sources.log, sources.request);
    study.sources = {path, folder / sources.log};
    study.log_name = log.provenance.source;
    study.log = std::move(log.log);

    study.log.uwi = sources.uwi.empty() ? study.log.uwi : sources.uwi;
    study.warnings = log.warnings;
    std::vector<Tie>& all = study.settings.conditioning.ties;
    for (const ListedTie& tie : ties) {
        all.push_back(measured(tie, folder, study, job));
    }
    add_core(sources, folder, study);
    add_curves(pc_curves, folder, study);
    add_curves(kr_curves, folder, study);
    for (const Zone& zone : study.settings.zones) {
        if (!study.models.contains(zone.model)) {
            study.models[zone.model] =
                std::make_shared<const Model>(import_model(folder / model_path(zone.model)).model);
        }
    }
    return study;
}

} // namespace

Parameters parameters(StudySources& sources) {
    return joined({{Parameter(&sources.log, "log", "Log", "The well log, as LAS or CSV.").needed()},
                   parameters(sources.request),
                   {Parameter(&sources.uwi, "uwi", "UWI",
                              "The well's unique identifier in the permeability log.")
                        .otherwise("The log's, or the well's name")},
                   parameters(sources.plugs),
                   parameters(sources.tops),
                   {Parameter(&sources.tops_model, "tops_model", "Model",
                              "The model of the zones that the tops make: a file, or starter.")}});
}

Study open_study(const Path& path, const Job& job) {
    if (const InputName input(path); input.in_project()) {
        const Project project = open_project(input.file, job).project;
        Study study =
            study_of(project, pick_item(project, ItemKind::log, input.item, input.file)).study;
        study.sources = {input.file};
        return study;
    }
    try {
        return read_study_file(path, job);
    } catch (const InputError& error) {
        // In a study's file, a parameter goes by its key.
        throw InputError("{}",
                         with_names(error.what(), [](std::string_view) { return std::string(); }));
    }
}

} // namespace arenite::operations
