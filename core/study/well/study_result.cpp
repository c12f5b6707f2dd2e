#include "study/well/study_result.h"

#include "base/fields.h"
#include "flow/curves/two_phase.h"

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

void fields(Fields& field, LevelResult& level) {
    field("porosity", level.porosity);
    field("extrapolated", level.extrapolated);
    field("weight", level.weight);
    field("failed", level.failed);
    field.derived("not_percolating", level.sealed());
    field("realisations_kh_mD", level.realisations_kh_mD);
    field("realisations_kv_mD", level.realisations_kv_mD);
    bands_field(field, "kh_mD", level.kh_mD);
    bands_field(field, "kv_mD", level.kv_mD);
    bands_field(field, "drainage", level.drainage);
    bands_field(field, "imbibition", level.imbibition);
}

void fields(Fields& field, ZoneResult& zone) {
    SaturationRegion& upscaled = zone.upscaled;
    field("name", upscaled.name);
    field("model", zone.model);
    field("net_m", zone.net_m);
    field("out_of_range_m", zone.out_of_range_m);
    field("porosity", zone.porosity);
    field("extrapolated", upscaled.extrapolated);
    bands_field(field, "kh_mD", zone.kh_mD);
    bands_field(field, "kv_mD", zone.kv_mD);
    field("ln_kh_coefficients", zone.ln_kh_coefficients);
    field("ln_kv_coefficients", zone.ln_kv_coefficients);
    field("drainage", upscaled.drainage);
    field("imbibition", upscaled.imbibition);
    field("drainage_fit", zone.drainage_fit);
    field("imbibition_fit", zone.imbibition_fit);
    field.if_any("bound_water", zone.bound_water);
    if (!field.reading() && upscaled.drains() && !upscaled.imbibition.sw.empty()) {
        field.include(end_points(upscaled.drainage, upscaled.imbibition));
    }
    field("levels", zone.levels);
}

void fields(Fields& field, StudyResult& study) {
    result_fields(field, study);
    field("log", study.log_name);
    field("settings", study.settings);
    field("notes", study.notes);
    field.needed("zones", study.zones);
}

std::string describe(const StudyResult& study) {
    std::string lines;
    for (const ZoneResult& zone : study.zones) {
        lines += text("{}{}: {:.2f} m net, porosity {:.3f}, kh {:.4g} mD (P10 {:.4g}, P90 {:.4g}), "
                      "kv {:.4g} mD",
                      lines.empty() ? "" : "\n", single_line(zone.upscaled.name), zone.net_m,
                      zone.porosity, zone.kh_mD[1], zone.kh_mD[0], zone.kh_mD[2], zone.kv_mD[1]);
    }
    return lines;
}

} // namespace arenite
