#include "study/well/well_study.h"

#include "base/fields.h"
#include "generator/generate.h"

namespace arenite {

Parameters parameters(StudySettings& settings) {
    Parameter bound_water =
        bound_share_parameter(settings.bound_water).otherwise("From ties or correlation");
    return joined({parameters(settings.conditioning),
                   under("Realisations", {Parameter(&settings.levels, "levels", "Levels",
                                                    "The number of porosity levels in each zone.")
                                              .from(1, 50),
                                          Parameter(&settings.realisations, "realisations",
                                                    "At each", "The number of rocks at each level.")
                                              .from(1, 1000),
                                          cells_parameter(settings.cells, "each rock"),
                                          seed_parameter(settings.seed, "results"),
                                          draft_parameter(settings.draft)}),
                   under("Fluids", joined({parameters(settings.fluids), {bound_water}})),
                   under("Tables", parameters(settings.tables))});
}

Parameters parameters(Zone& zone) {
    return {Parameter(&zone.name, "name", "Zone", "The zone's name.").otherwise("Its number"),
            Parameter(&zone.top_m, "top_m", "Top", "The depth at which the zone starts.")
                .in("m")
                .needed(),
            Parameter(&zone.base_m, "base_m", "Base", "The depth above which the zone ends.")
                .in("m")
                .needed(),
            Parameter(&zone.model, "model", "Model",
                      "The model of the zone's rock: a file, or starter.")
                .needed()};
}

Parameters parameters(Tie& tie) {
    return {Parameter(&tie.depth_m, "depth_m", "Depth", "The depth of the plug or scan.")
                .in("m")
                .needed(),
            porosity_parameter(&tie.porosity, "porosity", "CT or plug porosity",
                               "The porosity of the plug or scan")
                .needed()};
}

void fields(Fields& field, Zone& zone) {
    field.parameters(parameters(zone));
}

void fields(Fields& field, Tie& tie) {
    field.parameters(parameters(tie));
}

void fields_but_ties(Fields& field, StudySettings& settings) {
    field.parameters(parameters(settings));
    field("zones", settings.zones);
    if (!field.reading()) {
        return;
    }
    if (field.has("shale_cutoff") && !field.has("shale_curve")) {
        throw InputError("{} needs {}", Key{"shale_cutoff"}, Key{"shale_curve"});
    }
    for (int number = 1; Zone& zone : settings.zones) {
        zone.name = zone.name.empty() ? text("Zone {}", number) : zone.name;
        ++number;
    }
}

void fields(Fields& field, StudySettings& settings) {
    fields_but_ties(field, settings);
    field("ties", settings.conditioning.ties);
}

} // namespace arenite
