#include "operations/project_study.h"

namespace arenite::operations {

Item settings_item(const Item& log, const StudySettings& settings) {
    return make_item(ItemKind::result, "Study settings for " + log.name, settings, {}, {log});
}

StudySettings settings_of(const Project& project, const Item& log) {
    if (const Item* kept = project.result_of<StudySettings>(log.id)) {
        return *kept->get<StudySettings>();
    }
    StudySettings settings;
    const std::vector<LogCurve>& curves = std::get<WellLog>(*log.content).curves;
    for (const CurveKind kind : {CurveKind::density, CurveKind::porosity}) {
        if (const auto found = std::ranges::find(curves, kind, kind_of); found != curves.end()) {
            settings.conditioning.porosity.curve = found->name;
        }
    }
    if (const LogCurve* own = interpreted_porosity(std::get<WellLog>(*log.content))) {
        settings.conditioning.porosity.curve = own->name;
    }
    return settings;
}

ProjectStudy study_of(const Project& project, const Item& log) {
    Study study{settings_of(project, log), log.name, *log.get<WellLog>()};
    if (study.settings.zones.empty()) {
        throw InputError("The study of {} has no zone. Add one under Well study.", log.name);
    }
    std::vector<Item> inputs{log, *project.result_of<StudySettings>(log.id)};
    for (const Zone& zone : study.settings.zones) {
        const Item* model = project.find(zone.model);
        if (model == nullptr || !model->get<Model>()) {
            throw InputError("The zone {} has no model. Choose one under Well study.", zone.name);
        }
        study.models[zone.model] = inputs.emplace_back(*model).get<Model>();
    }
    return {std::move(study), std::move(inputs)};
}

std::vector<Item> items_of(Study study) {
    std::vector<Item> items{
        make_item(ItemKind::log, study.log_name, study.log, {{}, study.warnings})};
    std::map<std::string, std::string> ids;
    for (const auto& [name, model] : study.models) {
        ids[name] = items.emplace_back(make_item(ItemKind::model, Path(name).stem(), *model)).id;
    }
    for (Zone& zone : study.settings.zones) {
        zone.model = ids.at(zone.model);
    }
    items.push_back(settings_item(items.front(), study.settings));
    return items;
}

} // namespace arenite::operations
