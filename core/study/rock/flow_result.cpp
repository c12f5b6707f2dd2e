#include "study/rock/flow_result.h"

#include "base/fields.h"
#include "base/units.h"

namespace arenite {

namespace {

std::string tabulate(const char* title, const FlowCurves& curves) {
    std::string table = text("\n\n{}\n      Sw     Pc, Pa        krw        krg", title);
    for (std::size_t row = 0; row < curves.sw.size(); ++row) {
        table += text("\n{:8.4f} {:10.5g} {:10.4g} {:10.4g}", curves.sw[row], curves.pc_Pa[row],
                      curves.krw[row], curves.krg[row]);
    }
    return table;
}

bool has_curves(const FlowResult& flow) {
    return !flow.drainage.sw.empty() && !flow.imbibition.sw.empty();
}

} // namespace

FlowParameters FlowParameters::as_recorded() const {
    FlowParameters recorded = without_folders();
    recorded.settings.fluids = settings.fluids.resolved();
    return recorded;
}

FlowParameters FlowParameters::without_folders() const {
    FlowParameters plain = *this;
    plain.settings.bound_water.mercury_file = settings.bound_water.mercury_file.filename();
    plain.lab_kr_file = lab_kr_file.filename();
    return plain;
}

FlowParameters FlowParameters::as_typed() const {
    FlowParameters typed = *this;
    for (const auto given : {&Fluids::given_tension, &Fluids::given_advancing_angle}) {
        FlowParameters open = typed;
        (open.settings.fluids.*given).reset();
        typed = open.asks_same_as(typed) ? open : typed;
    }
    typed.revision = flow_revision;
    return typed;
}

std::string FlowParameters::describe_changes() const {
    FlowParameters typed = as_typed();
    const Recipe changes = recipe_of(typed);
    std::string words;
    for (const Parameter& parameter : without(parameters(typed), {"axis"})) {
        if (changes.contains(parameter.key)) {
            words += text(", {}{} {}", lower_case(parameter.label.substr(0, 1)),
                          parameter.label.substr(1), parameter.with_unit());
        }
    }
    return words;
}

bool FlowParameters::asks_same_as(const FlowParameters& other) const {
    FlowParameters mine = as_recorded();
    FlowParameters theirs = other.as_recorded();
    return revision == other.revision &&
           cache_key(parameters(mine)) == cache_key(parameters(theirs));
}

Parameters parameters(FlowParameters& flow) {
    return joined(
        {{axis_parameter(flow.axis)},
         parameters(flow.settings),
         under("Microporous phase", parameters(flow.settings.micro)),
         under("Laboratory", {Parameter(&flow.lab_kr_file, "lab_kr_file", "Lab kᵣ",
                                        "A table of measured k_r, to which the misfit is reported.")
                                  .spelt("--lab-kr")
                                  .read(),
                              lab_process_parameter(flow.lab_process).only_if([&] {
                                  return !flow.lab_kr_file.empty();
                              })})});
}

void fields(Fields& field, FlowParameters& flow) {
    field.parameters(parameters(flow));
    field.if_any("mercury", flow.settings.bound_water.mercury);
    field.if_any("lab_kr", flow.lab_kr);
    revision_field(field, flow.revision);
    if (field.reading() && flow.revision == 1) { // it had no box, and flooded from the inlet
        flow.settings.box = {0, 1};
    }
}

Warnings Resolution::warnings() const {
    Warnings found;
    if (controlling_radius_voxels == 0) {
        found.add("sealed", "No pore path crosses the rock, so k is 0.");
    } else if (size.too_small_for_kr()) {
        found.add("too_small_for_kr", size.describe_too_small());
    }
    if (under_resolved()) {
        found.add("under_resolved", describe_coarse_throats(controlling_radius_voxels));
    }
    return found;
}

void resolution_fields(Fields& field, std::optional<Resolution>& resolution) {
    if (field.reading() && field.has("controlling_radius_voxels")) {
        resolution.emplace();
    }
    if (resolution) {
        field("voxel_um", resolution->voxel_m, units::micrometre);
        field("controlling_radius_voxels", resolution->controlling_radius_voxels);
        field.derived("under_resolved", resolution->under_resolved());
        field("grains_across", resolution->size.grains_across);
        field("microporous_loss", resolution->microporous_loss);
        field.derived("too_small_for_kr", resolution->size.too_small_for_kr());
    }
}

FlowResult flow_result(const FlowParameters& asked, const PoreNetwork& network,
                       const NetworkFlow& flow) {
    FlowResult result;
    result.asked = asked.as_recorded();
    result.asked.axis = network.axis;
    result.asked.revision = flow_revision;
    result.percolates = flow.percolates;
    result.permeability_m2 = flow.permeability_m2;
    result.formation_factor = flow.formation_factor;
    result.pores = std::ranges::count(network.pores, false, &Pore::darcy);
    result.throats = std::ranges::count(network.throats, false, &Throat::darcy);
    result.micro = flow.micro;
    result.controlling_radius_m = flow.controlling_radius * network.unit_m;
    result.drainage = flow.drainage;
    result.imbibition = flow.imbibition;
    result.trapping = flow.trapping;
    result.pore_sizes = pore_sizes(network);
    result.throat_sizes = throat_sizes(network);
    if (flow.percolates) {
        result.entry_pc_Pa = flow.entry_pc_Pa;
        result.breakthrough_sg = flow.breakthrough_sg;
        result.bound_water = flow.bound_water.share;
        result.bound_water_origin = flow.bound_water.origin;
        if (const auto& mercury = asked.settings.bound_water.mercury) {
            result.lab_pc_misfit =
                LabPc(*mercury, asked.settings.fluids.adhesion()).misfit(flow.drainage);
        }
    }
    return result;
}

void fields(Fields& field, FlowResult& flow) {
    result_fields(field, flow);
    field("settings", flow.asked);
    field("axis", flow.asked.axis);
    field("percolates", flow.percolates);
    field.needed("k_mD", flow.permeability_m2, units::millidarcy);
    field("formation_factor", flow.formation_factor);
    field("pores", flow.pores);
    field("throats", flow.throats);
    field("controlling_radius_um", flow.controlling_radius_m, units::micrometre);
    field("drainage", flow.drainage);
    field("imbibition", flow.imbibition);
    field("trapping", flow.trapping);
    field("pore_sizes", flow.pore_sizes);
    field("throat_sizes", flow.throat_sizes);
    if (!field.reading() && has_curves(flow)) {
        field.include(end_points(flow.drainage, flow.imbibition));
    }
    field("entry_pc_Pa", flow.entry_pc_Pa);
    field("breakthrough_sg", flow.breakthrough_sg);
    field("bound_water", flow.bound_water);
    field.if_any("bound_water_origin", flow.bound_water_origin);
    resolution_fields(field, flow.resolution);
    field.if_any("microporous_phase", flow.micro);
    field.if_any("max_pc_Pa", flow.table_max_pc_Pa);
    field.if_any("fluids_sg", flow.fluids_sg);
    field.if_any("lab_pc_misfit", flow.lab_pc_misfit);
    if (!flow.asked.lab_kr.empty()) {
        field.derived("lab_drainage_kr_misfit",
                      kr_misfit(flow.drainage, flow.asked.lab_kr, Process::drainage));
        field.derived("lab_imbibition_kr_misfit",
                      kr_misfit(flow.imbibition, flow.asked.lab_kr, Process::imbibition));
    }
}

std::string describe_permeability(bool percolates, double permeability_m2, Axis axis) {
    return percolates ? text("Permeability along {}  {:.5g} mD", name(axis),
                             permeability_m2 / units::millidarcy)
                      : text("No pore path crosses the rock along {}, so k = 0.", name(axis));
}

std::string describe(const FlowResult& flow) {
    std::string report =
        describe_permeability(flow.percolates, flow.permeability_m2, flow.asked.axis);
    if (!flow.formation_factor || !has_curves(flow)) {
        return report;
    }
    report += text("\nFormation factor      {:.4g}", *flow.formation_factor);
    if (flow.entry_pc_Pa && flow.bound_water) {
        report += text("\nEntry pressure        {:.0f} Pa\nBound water           {:.3f}, {}",
                       *flow.entry_pc_Pa, *flow.bound_water, flow.bound_water_origin);
    }
    if (flow.micro) {
        report += "\n" + describe(*flow.micro, flow.asked.settings.fluids.adhesion());
    }
    if (flow.lab_pc_misfit) {
        report += text("\nPc against the lab    up to {:.0f}% apart, as computed",
                       100 * *flow.lab_pc_misfit);
    }
    for (const Process process : {Process::drainage, Process::imbibition}) {
        const bool drains = process == Process::drainage;
        if (const double misfit =
                kr_misfit(drains ? flow.drainage : flow.imbibition, flow.asked.lab_kr, process);
            misfit >= 0) {
            report += text("\nk_r against the lab   {:.3f} apart in {}", misfit,
                           drains ? "drainage" : "imbibition");
        }
    }
    const EndPoints points = end_points(flow.drainage, flow.imbibition);
    const std::optional<double> land = points.land_c();
    return report +
           text("\nCritical gas          {:.3f}\nResidual gas          {:.3f}\nLand's C            "
                "  {}",
                points.critical, points.residual,
                land ? text("{:.3g}", *land) : "none, as no gas is trapped") +
           tabulate("Drainage", flow.drainage) + tabulate("Imbibition", flow.imbibition);
}

} // namespace arenite
