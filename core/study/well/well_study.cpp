#include "study/well/well_study.h"

#include "base/fields.h"

namespace arenite {

FlowSettings StudySettings::realisation_flow() const {
    const Fluids angles{.receding_angle = fluids.receding_angle,
                        .given_advancing_angle = fluids.advancing_angle()};
    return {.fluids = angles, .bound_water = {.share = 0}, .for_table = true};
}

std::vector<KrPoint> StudySettings::lab_kr(const Zone& zone) const {
    std::vector<KrPoint> points;
    for (const LabCurve& curve : lab_curves) {
        if (zone.has(curve)) {
            points.insert(points.end(), curve.kr.begin(), curve.kr.end());
        }
    }
    return points;
}

Parameters parameters(StudySettings& settings) {
    Parameter bound_water =
        bound_share_parameter(settings.bound_water).otherwise("From core or correlation");
    return joined(
        {parameters(settings.conditioning),
         {Parameter(&settings.guide_curves, "guide_curves", "Guide curves",
                    "The curves that help porosity to carry k between the plugs, with commas "
                    "between them, or none.")
              .otherwise("The shale curve, or GR")},
         under("Realisations",
               {Parameter(&settings.levels, "levels", "Levels",
                          "The number of porosities at which each model's rock is generated.")
                    .from(1, 50),
                Parameter(&settings.realisations, "realisations", "At each",
                          "The number of rocks at each level.")
                    .from(1, 1000),
                cells_parameter(settings.cells, "each rock"),
                seed_parameter(settings.seed, "results"),
                Parameter(&settings.draft, "draft", "Draft",
                          "A study never uses a draft, whose permeability is too low, and says so "
                          "if this is set.")}),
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
                .needed(),
            Parameter(&zone.rock_types, "rock_types", "Rock types",
                      "The number of rock types into which the zone is split by pore size, each "
                      "with a table.")
                .from(1, 10)};
}

Parameters parameters(Tie& tie) {
    return {
        Parameter(&tie.depth_m, "depth_m", "Depth", "The depth of the plug or scan.")
            .in("m")
            .needed(),
        porosity_parameter(&tie.porosity, "porosity", "Porosity",
                           "The porosity of the plug or scan")
            .needed(),
        Parameter(&tie.resolved, "resolved", "Of a scan",
                  "The porosity is only what a scan resolves, and not a plug's total porosity.")};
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
    field.if_any("core_plugs", settings.conditioning.plugs);
    field.if_any("lab_curves", settings.lab_curves);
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
