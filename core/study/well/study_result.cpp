#include "study/well/study_result.h"

#include "base/fields.h"
#include "flow/curves/two_phase.h"
#include "flow/network/network_flow.h"

namespace arenite {

namespace {

template <typename T>
void bands_field(Fields& field, std::string_view key, Bands<T>& bands) {
    field.group(key, [&](Fields& each) {
        for (std::size_t band = 0; band < bands.size(); ++band) {
            each(band_names.at(band), bands.at(band));
        }
    });
}

} // namespace

bool LevelResult::under_resolved() const {
    return controlling_radius_voxels.value_or(resolved_radius) < resolved_radius;
}

std::vector<const RegionResult*> StudyResult::regions() const {
    std::vector<const RegionResult*> all;
    all.reserve(zones.size());
    for (const ZoneResult& zone : zones) {
        all.push_back(&zone);
    }
    for (const ZoneResult& zone : zones) {
        for (const RegionResult& type : zone.rock_types) {
            all.push_back(&type);
        }
    }
    return all;
}

void fields(Fields& field, LevelResult& level) {
    field("porosity", level.porosity);
    field("extrapolated", level.extrapolated);
    field("weight", level.weight);
    field("failed", level.failed);
    field.if_any("failure", level.failure);
    field.if_any("controlling_radius_voxels", level.controlling_radius_voxels);
    field.derived("under_resolved", level.under_resolved());
    field.derived("not_percolating", level.sealed());
    field("realisations_kh_mD", level.realisations_kh_mD);
    field("realisations_kv_mD", level.realisations_kv_mD);
    bands_field(field, "kh_mD", level.kh_mD);
    bands_field(field, "kv_mD", level.kv_mD);
    bands_field(field, "drainage", level.drainage);
    bands_field(field, "imbibition", level.imbibition);
}

void fields(Fields& field, RegionResult& region) {
    SaturationRegion& upscaled = region.upscaled;
    field("name", upscaled.name);
    field.if_any("satnum", region.satnum);
    field.if_any("learned_rock", upscaled.learned_rock);
    fields(field, region.metres);
    field("porosity", region.porosity);
    field("extrapolated", upscaled.extrapolated);
    field("extrapolated_m", region.extrapolated_m);
    bands_field(field, "kh_mD", region.kh_mD);
    bands_field(field, "kv_mD", region.kv_mD);
    field("drainage", upscaled.drainage);
    field("imbibition", upscaled.imbibition);
    field.if_any("bound_water", region.bound_water);
    field.if_any("past_largest_pc", region.past_largest_pc);
    if (!field.reading() && upscaled.drains() && !upscaled.imbibition.sw.empty()) {
        const EndPoints points = end_points(upscaled.drainage, upscaled.imbibition);
        field.include(points);
        field.derived("irreducible_sw", 1 - points.largest);
    }
}

void fields(Fields& field, PcComparison& lab) {
    field("name", lab.name);
    field("sw", lab.sw);
    field("pc_Pa", lab.pc_Pa);
    field("model_sw", lab.model_sw);
    field("model_pc_Pa", lab.model_pc_Pa);
    field("misfit", lab.misfit);
}

void fields(Fields& field, ZoneResult& zone) {
    fields(field, static_cast<RegionResult&>(zone));
    field("model", zone.model);
    field.if_any("realisations_fingerprint", zone.realisations);
    field.if_any("bound_water_origin", zone.bound_water_origin);
    field("ln_kh_coefficients", zone.ln_kh_coefficients);
    field("ln_kv_coefficients", zone.ln_kv_coefficients);
    bands_field(field, "realisation_scatter", zone.realisation_scatter);
    field("plugs", zone.plugs);
    field("plug_mean_kh_mD", zone.plug_mean_kh_mD);
    field.if_any("lab_pc", zone.lab_pc);
    field("drainage_kr_misfit", zone.drainage_kr_misfit);
    field("imbibition_kr_misfit", zone.imbibition_kr_misfit);
    field("drainage_fit", zone.drainage_fit);
    field("imbibition_fit", zone.imbibition_fit);
    field.if_any("rock_types", zone.rock_types);
    field("levels", zone.levels);
}

void fields(Fields& field, CoreResult& core) {
    field("plugs", core.plugs);
    field("vertical_plugs", core.vertical_plugs);
    field("cross_validation", core.error);
    field("depth_match", core.depth_match);
}

void fields(Fields& field, StudyResult& study) {
    result_fields(field, study);
    field("log", study.log_name);
    field("settings", study.settings);
    field("notes", study.notes);
    field.if_any("core", study.core);
    field.needed("zones", study.zones);
}

std::string describe(const RegionResult& region) {
    return region.metres.describe() +
           (region.metres.net_m == 0
                ? ""
                : text("; porosity {:.3f}, kh {:.4g} mD (P10 {:.4g}, P90 {:.4g}), kv {:.4g} mD",
                       region.porosity, region.kh_mD[1], region.kh_mD[0], region.kh_mD[2],
                       region.kv_mD[1]));
}

std::string describe(const CrossValidation& error) {
    return text("On 3 m blocks of plugs that the fit did not see, its RMS error is {:.2f} decades, "
                "against {:.2f} for a regression on porosity. "
                "Its median is {:.2f} times the plugs', and {:.0f}% of them lie in the band.",
                error.rms_decades, error.regression_rms_decades, error.median_ratio,
                100 * error.inside_band);
}

std::string describe(const StudyResult& study) {
    std::string lines;
    for (const RegionResult* region : study.regions()) {
        lines += text("{}{}: {}", lines.empty() ? "" : "\n", single_line(region->upscaled.name),
                      describe(*region));
    }
    return lines;
}

} // namespace arenite
