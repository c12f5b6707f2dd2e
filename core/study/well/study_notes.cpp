#include "study/well/study_notes.h"

#include "flow/network/network_flow.h"
#include "generator/generate.h"

#include <set>

namespace arenite {

namespace {

void warn_of_levels(const ZoneResult& zone, Warnings& warnings) {
    for (const LevelResult& level : zone.levels) {
        const auto place = [&](const auto& what) {
            return text("{} at porosity {:.3f}", what, level.porosity);
        };
        if (level.failed > 0) {
            warnings.add("failed_realisations", "Realisations failed. " + level.failure,
                         place(level.failed));
        }
        if (level.sealed() > 0) {
            warnings.add("sealed_realisations",
                         "Realisations that do not percolate horizontally count as k = 0.",
                         place(level.sealed()));
        }
        if (level.under_resolved()) {
            warnings.add("under_resolved",
                         text("The throats that control flow are under {:g} voxels in radius, so "
                              "the model's k and Pc are less sure.",
                              resolved_radius),
                         place(text("{:.1f} voxels", level.controlling_radius_voxels.value_or(0))));
        }
    }
}

void warn_of_zone(const ZoneResult& zone, Warnings& warnings) {
    const std::string& name = zone.upscaled.name;
    if (zone.metres.net_m == 0) {
        warnings.add("no_net_rock",
                     "A zone with no net rock has the table of a mudstone of 0.001 mD, so that its "
                     "number stays.",
                     name);
    }
    if (zone.extrapolated_m > 0) {
        warnings.add("extrapolated_levels",
                     "Some net rock is over 0.03 from the porosity of the model's scans.",
                     text("{:.0f}% of {}", 100 * zone.extrapolated_m / zone.metres.net_m, name));
    }
    for (const RegionResult& type : zone.rock_types) {
        if (type.past_largest_pc) {
            warnings.add(
                "past_largest_pc",
                "Gas does not cross these at the largest Pc, so their tables go on past it.",
                type.upscaled.name);
        }
    }
    for (const PcComparison& lab : zone.lab_pc) {
        if (lab.misfit > 1) {
            warnings.add("pc_disagrees",
                         "A laboratory Pc curve is far from that of the model's rock with the "
                         "sample's k. Check its unit, its fluids and its k.",
                         text("{} in {}", lab.name, name));
        }
    }
}

std::string describe_band(const CoreResult& core) {
    return core.plugs > 0
               ? text("The pore size is tied to the permeability of {} {}. P10 to P90 is where a "
                      "plug's permeability will lie, and P10 is the low value.",
                      core.plugs, core.plugs == 1 ? "plug" : "plugs")
               : "No core gives a permeability, so the median is that of the model's rock, which "
                 "this well need not share. P10 to P90 spans published sandstones of the same "
                 "porosity, and P10 is the low value.";
}

} // namespace

void add_warnings_and_notes(const StudyPlan& plan, StudyResult& result) {
    std::set<std::string> models;
    std::vector<std::string> rocks;
    std::map<std::string, std::vector<std::string>> origins;
    for (const ZoneResult& zone : result.zones) {
        if (models.insert(zone.model).second) {
            warn_of_levels(zone, result.warnings);
            rocks.push_back((plan.rocks.size() > 1 ? text("Model {}: ", zone.model) : "") +
                            zone.upscaled.learned_rock +
                            (plan.settings.realisations > 1
                                 ? text(" Its realisations alone scatter from {:.2f} to {:.2f} "
                                        "times the median k.",
                                        zone.realisation_scatter[0], zone.realisation_scatter[2])
                                 : ""));
        }
        warn_of_zone(zone, result.warnings);
        origins[zone.bound_water_origin].push_back(zone.upscaled.name);
    }
    for (const RockPlan& rock : plan.rocks) {
        result.warnings.add(verdict_warnings(*rock.model));
    }
    const CoreResult core = result.core.value_or(CoreResult());
    if (core.depth_match && core.depth_match->advised) {
        result.warnings.add("core_shift", core.depth_match->describe());
    }
    std::vector<std::string>& notes = result.notes = result.warnings.lines();
    notes.insert(notes.end(), rocks.begin(), rocks.end());
    notes.push_back(describe_band(core));
    if (core.error) {
        notes.push_back(describe(*core.error));
    }
    if (core.vertical_plugs > 0) {
        notes.push_back(
            text("The ratio of vertical to horizontal k within a bed is tied to {} pairs of plugs.",
                 core.vertical_plugs));
    }
    notes.push_back(plan.log.describe_calibration());
    for (const auto& [origin, zones] : origins) {
        notes.push_back(text("Bound water{} is {}.",
                             origins.size() > 1 ? " in " + listed(zones, 5) : "", origin));
    }
}

} // namespace arenite
