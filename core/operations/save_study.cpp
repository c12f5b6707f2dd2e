#include "operations/save_study.h"

#include "base/fields.h"
#include "operations/open_study.h"

namespace arenite::operations {

void save_study(const Study& study, const Path& folder) {
    if (std::filesystem::exists(folder / "study.json")) {
        throw InputError("{} holds a study already. Choose another folder.", folder);
    }
    make_folder(folder);
    StudySettings settings = study.settings;
    for (Zone& zone : settings.zones) {
        const Model& model = *study.models.at(zone.model);
        zone.model = text("model-{}.safetensors", fingerprint(model));
        save_model(folder / zone.model, model);
    }
    StudySources sources{
        .log = "study-log.csv", .request = {.well = study.log.well}, .uwi = study.log.uwi};
    write_log(folder / sources.log, study.log);
    const auto listing = [&](Fields& field) {
        field.parameters(parameters(sources));
        fields(field, settings);
    };
    write_file(folder / "study.json", Fields::write(listing, 2) + '\n');
}

} // namespace arenite::operations
