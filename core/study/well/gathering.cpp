#include "study/well/gathering.h"

#include "base/units.h"
#include "flow/curves/upscaling.h"

#include <cmath>

namespace arenite {

namespace {

std::vector<LevelResult> gather_levels(const StudyPlan& plan, std::size_t zone,
                                       const std::vector<Outcome>& outcomes) {
    const ZonePlan& planned = plan.zones[zone];
    std::vector<LevelResult> levels;
    for (const double porosity : planned.levels) {
        LevelResult level{porosity, planned.model->cells.extrapolates(porosity)};
        std::vector<FlowCurves> drainage;
        std::vector<FlowCurves> imbibition;
        for (std::size_t task = 0; task < outcomes.size(); ++task) {
            const Outcome& outcome = outcomes[task];
            if (plan.tasks[task].zone != zone || plan.tasks[task].level != levels.size()) {
                continue;
            }
            if (!outcome.failure.empty()) {
                ++level.failed;
                continue;
            }
            level.realisations_kh_mD.push_back(outcome.kh_mD);
            level.realisations_kv_mD.push_back(outcome.kv_mD);
            if (!outcome.drainage.sw.empty() && !outcome.imbibition.sw.empty()) {
                drainage.push_back(outcome.drainage);
                imbibition.push_back(outcome.imbibition);
            }
        }
        for (std::size_t band = 0; band < band_probabilities.size() && !drainage.empty(); ++band) {
            level.drainage[band] = percentile_curves(drainage, band_probabilities[band]);
            level.imbibition[band] = percentile_curves(imbibition, band_probabilities[band]);
        }
        levels.push_back(std::move(level));
    }
    return levels;
}

/// Why the zone's first failed realisation did.
std::string first_failure(const StudyPlan& plan, std::size_t zone,
                          const std::vector<Outcome>& outcomes) {
    for (std::size_t task = 0; task < outcomes.size(); ++task) {
        if (plan.tasks[task].zone == zone && !outcomes[task].failure.empty()) {
            return outcomes[task].failure;
        }
    }
    return {};
}

struct Trends {
    PermeabilityTrend kh;
    PermeabilityTrend kv;
};

PermeabilityTrend trend_of(const ZonePlan& plan, const std::vector<LevelResult>& levels,
                           std::vector<double> LevelResult::* k) {
    std::vector<std::vector<double>> values(levels.size());
    std::ranges::transform(levels, values.begin(), k);
    return {plan.levels, values};
}

Trends trends_of(const ZonePlan& plan, const std::vector<LevelResult>& levels) {
    return {trend_of(plan, levels, &LevelResult::realisations_kh_mD),
            trend_of(plan, levels, &LevelResult::realisations_kv_mD)};
}

std::optional<CurveFit> fit_of(const FlowCurves& curves) {
    return curves.sw.empty() || curves.sw.front() == curves.sw.back()
               ? std::nullopt
               : std::optional(fit_curves(curves));
}

/// Each sample is shared between the two nearest levels that have a result.
std::vector<Bed> beds_of(const ConditionedLog& well, const ZonePlan& plan,
                         const PermeabilityTrend& kh, ZoneResult& zone) {
    std::vector<double> porosities;
    std::vector<std::size_t> places;
    for (std::size_t level = 0; level < zone.levels.size(); ++level) {
        if (!zone.levels[level].realisations_kh_mD.empty()) {
            porosities.push_back(zone.levels[level].porosity);
            places.push_back(level);
        }
    }
    std::vector<Bed> beds(zone.levels.size());
    for (std::size_t place = 0; place < places.size(); ++place) {
        std::vector<double> tent(places.size());
        tent[place] = 1;
        Bed& bed = beds[places[place]];
        for (const std::size_t sample : plan.samples) {
            const double resolved = well.calibration.resolved(well.log.porosity[sample]);
            const double thickness =
                well.thickness_m[sample] * interpolate(porosities, tent, resolved);
            bed.thickness_m += thickness;
            const double share = thickness > 0 ? thickness / bed.thickness_m : 0;
            bed.porosity =
                std::lerp(bed.porosity, std::max(well.log.porosity[sample], resolved), share);
            bed.resolved_porosity = std::lerp(bed.resolved_porosity, resolved, share);
            bed.permeability = std::lerp(bed.permeability, kh.at(resolved, 0.5), share);
        }
        zone.levels[places[place]].weight = bed.thickness_m / zone.net_m;
    }
    return beds;
}

/// Takes the bound water out of the beds' resolved porosity, and returns its share of them all. A
/// tie may be a plug's total porosity, which says nothing of it, so the correlation is the least.
double bind_water(std::vector<Bed>& beds, std::optional<double> given) {
    double bound = 0;
    double pore_volume = 0;
    for (Bed& bed : beds) {
        const double estimate =
            timur_coates_share(bed.porosity, bed.permeability * units::millidarcy);
        bed.resolved_porosity =
            given ? bed.porosity * (1 - *given)
                  : std::min(bed.resolved_porosity, bed.porosity * (1 - estimate));
        bound += bed.thickness_m * (bed.porosity - bed.resolved_porosity);
        pore_volume += bed.thickness_m * bed.porosity;
    }
    return bound / pore_volume;
}

ZoneResult gather_zone(const StudyPlan& plan, std::size_t index,
                       const std::vector<Outcome>& outcomes) {
    const ZonePlan& planned = plan.zones[index];
    const ConditionedLog& well = plan.log;
    ZoneResult zone{.model = fingerprint(*planned.model),
                    .levels = gather_levels(plan, index, outcomes)};
    if (std::ranges::all_of(zone.levels, [](const LevelResult& level) {
            return level.realisations_kh_mD.empty();
        })) {
        throw std::runtime_error(text("Every realisation of {} failed: {}", planned.zone.name,
                                      first_failure(plan, index, outcomes)));
    }
    const auto [kh, kv] = trends_of(planned, zone.levels);
    zone.ln_kh_coefficients = kh.coefficients();
    zone.ln_kv_coefficients = kv.coefficients();
    for (LevelResult& level : zone.levels) {
        for (std::size_t band = 0; band < band_probabilities.size(); ++band) {
            level.kh_mD[band] = kh.at(level.porosity, band_probabilities[band]);
            level.kv_mD[band] = kv.at(level.porosity, band_probabilities[band]);
        }
    }
    zone.out_of_range_m = planned.out_of_range_m;
    for (const std::size_t sample : planned.samples) {
        zone.net_m += well.thickness_m[sample];
    }
    Bands<double> resistance{};
    for (const std::size_t sample : planned.samples) {
        const double share = well.thickness_m[sample] / zone.net_m;
        const double resolved = well.calibration.resolved(well.log.porosity[sample]);
        zone.porosity += share * well.log.porosity[sample];
        for (std::size_t band = 0; band < band_probabilities.size(); ++band) {
            zone.kh_mD[band] += share * kh.at(resolved, band_probabilities[band]);
            resistance[band] += share / kv.at(resolved, band_probabilities[band]);
            zone.kv_mD[band] = 1 / resistance[band];
        }
    }
    std::vector<Bed> beds = beds_of(well, planned, kh, zone);
    zone.bound_water = bind_water(beds, plan.settings.bound_water);
    const auto upscale = [&](Bands<FlowCurves> LevelResult::* process) {
        for (std::size_t level = 0; level < beds.size(); ++level) {
            beds[level].curves = (zone.levels[level].*process)[1];
        }
        return capillary_limit(beds);
    };
    zone.upscaled = {planned.zone.name, upscale(&LevelResult::drainage),
                     upscale(&LevelResult::imbibition),
                     std::ranges::any_of(zone.levels, &LevelResult::extrapolated)};
    zone.drainage_fit = fit_of(zone.upscaled.drainage);
    zone.imbibition_fit = fit_of(zone.upscaled.imbibition);
    if (const auto limit = plan.settings.fluids.max_pc_Pa;
        limit && !zone.upscaled.drainage.sw.empty() && !zone.upscaled.drains()) {
        throw InputError("Gas does not cross {} at the largest Pc ({}) of {:g} Pa, so it has no "
                         "table. Raise that, or leave it out.",
                         planned.zone.name, Key{"max_pc_Pa"}, *limit);
    }
    return zone;
}

WellLog permeability_log(const StudyPlan& plan, const std::vector<ZoneResult>& zones) {
    const ConditionedLog& well = plan.log;
    WellLog log{plan.well,
                well.log.depth_m,
                {{"PHI_LOG", "V/V", "Porosity from " + well.log.curve},
                 {"PHI_CT", "V/V", "CT-resolved porosity"},
                 {"PERM_P10", "mD", "Horizontal permeability, low"},
                 {"PERM", "mD", "Horizontal permeability, median"},
                 {"PERM_P90", "mD", "Horizontal permeability, high"},
                 {"PERM_V", "mD", "Vertical permeability, median"},
                 {"ZONE", "", "Counted from 1"},
                 {"EXTRAP", "", "1 where porosity is over 0.03 from that of every training scan"}}};
    for (LogCurve& curve : log.curves) {
        curve.values.assign(log.depth_m.size(), gap);
    }
    log.curves[0].values = well.log.porosity;
    for (std::size_t index = 0; index < zones.size(); ++index) {
        const auto [kh, kv] = trends_of(plan.zones[index], zones[index].levels);
        for (const std::size_t sample : plan.zones[index].samples) {
            const double resolved = well.calibration.resolved(well.log.porosity[sample]);
            const std::array row{resolved,
                                 kh.at(resolved, 0.1),
                                 kh.at(resolved, 0.5),
                                 kh.at(resolved, 0.9),
                                 kv.at(resolved, 0.5),
                                 static_cast<double>(index + 1),
                                 plan.zones[index].model->cells.extrapolates(resolved) ? 1.0 : 0.0};
            for (std::size_t column = 0; column < row.size(); ++column) {
                log.curves[column + 1].values[sample] = row[column];
            }
        }
    }
    return log;
}

void add_warnings(const ZoneResult& zone, const std::string& failure, Warnings& warnings) {
    Index failed = 0;
    Index sealed = 0;
    double extrapolated = 0;
    for (const LevelResult& level : zone.levels) {
        failed += level.failed;
        sealed += level.sealed();
        extrapolated += level.extrapolated ? level.weight : 0;
    }
    const auto warn = [&](bool applies, const char* kind, const std::string& sentence) {
        if (applies) {
            warnings.add(kind, zone.upscaled.name + ": " + sentence);
        }
    };
    warn(failed > 0, "failed_realisations",
         text("{} of the realisations failed. {}", failed, failure));
    warn(sealed > 0, "sealed_realisations",
         text("{} of the realisations do not percolate horizontally, and count as k = 0.", sealed));
    warn(zone.upscaled.extrapolated, "extrapolated_levels",
         text("{:.0f}% of the net thickness rests on extrapolated porosity levels.",
              100 * extrapolated));
    warn(zone.out_of_range_m > 0, "outside_model_range",
         text("{:.2f} m lies outside the model's range of porosity, and is left out.",
              zone.out_of_range_m));
    warn(!zone.upscaled.drains(), "no_table", "No gas flows in this zone, so it has no table.");
}

} // namespace

StudyResult gather(const StudyPlan& plan, const std::vector<Outcome>& outcomes) {
    StudyResult result;
    result.provenance.source = result.log_name = plan.log_name;
    result.settings = plan.settings;
    result.settings.fluids = plan.settings.fluids.resolved();
    result.warnings = plan.warnings;
    if (plan.settings.draft) {
        result.warnings.add("draft",
                            "The rock was generated as a draft, which lowers its permeability.");
    }
    for (std::size_t zone = 0; zone < plan.zones.size(); ++zone) {
        add_warnings(result.zones.emplace_back(gather_zone(plan, zone, outcomes)),
                     first_failure(plan, zone, outcomes), result.warnings);
    }
    result.notes = result.warnings.lines();
    result.notes.push_back(plan.log.calibration.describe());
    result.notes.emplace_back("P10 is the low value. Bands are the scatter between realisations, "
                              "not the error of the model.");
    result.notes.push_back(
        plan.settings.bound_water
            ? text("Bound water is {:g} of the pore volume, as given.", *plan.settings.bound_water)
            : text("Bound water is the porosity that the ties leave unresolved, but at least that "
                   "{}.",
                   timur_coates_origin));
    result.permeability = permeability_log(plan, result.zones);
    return result;
}

} // namespace arenite
