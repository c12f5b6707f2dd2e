#include "operations/open_study.h"

#include "base/fields.h"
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
    field.parameters(without(parameters(listed.tie), {"porosity"}));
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
    return {listed.tie.depth_m, porosity(scan.pores)};
}

Study read_study_file(const Path& path, const Job& job) {
    Study study;
    StudySources sources;
    std::vector<ListedTie> ties;
    const std::string json = read_file(path, 10'000'000);
    try {
        const auto listing = [&](Fields& field) {
            field.parameters(parameters(sources));
            fields_but_ties(field, study.settings);
            field("ties", ties);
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
    study.log.well = sources.well.empty() ? study.log.well : sources.well;
    study.warnings = log.warnings;
    std::vector<Tie>& all = study.settings.conditioning.ties;
    for (const ListedTie& tie : ties) {
        all.push_back(measured(tie, folder, study, job));
    }
    if (!sources.plugs.file.empty()) {
        const Plugs plugs = import_plugs(
            {study.sources.emplace_back(folder / sources.plugs.file), sources.plugs.curve});
        all.insert(all.end(), plugs.ties.begin(), plugs.ties.end());
        study.warnings.add(plugs.warnings);
    }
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
    return joined(
        {{Parameter(&sources.log, "log", "Log", "The well log, as LAS or CSV.").needed()},
         parameters(sources.request),
         {Parameter(&sources.well, "well", "Well", "The well's name in the permeability log.")
              .otherwise("The log's")},
         parameters(sources.plugs)});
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
