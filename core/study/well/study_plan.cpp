#include "study/well/study_plan.h"

#include "base/fields.h"
#include "base/fingerprint.h"
#include "base/random.h"

namespace arenite {

namespace {

void require_valid(const StudySettings& settings) {
    require_in_range(settings);
    if (settings.zones.empty() || settings.zones.size() > max_zones) {
        throw InputError("A study takes 1 to {} zones.", max_zones);
    }
    uniform_grid(settings.cells, 0);
    require_valid(settings.fluids);
    for (const Zone& zone : settings.zones) {
        require_in_range(zone);
        if (zone.top_m >= zone.base_m) {
            throw InputError("The base of {} must lie below its top.", zone.name);
        }
        for (const Zone& other : std::span(settings.zones.data(), &zone)) {
            if (zone.top_m < other.base_m && other.top_m < zone.base_m) {
                throw InputError("The zones {} and {} overlap.", other.name, zone.name);
            }
        }
    }
    for (const LabCurve& curve : settings.lab_curves) {
        require_in_range(curve);
        if (curve.pc) {
            require_valid(*curve.pc);
        }
    }
}

/// The middles of equal parts of the range from half to one and a half times the scans' porosity.
std::vector<double> levels_of(const CellStatistics& cells, Index count) {
    const auto [least, most] =
        std::ranges::minmax(cells.scan_means.empty() ? std::vector{cells.mean} : cells.scan_means);
    const double lowest = std::max(0.5 * least, cells.lowest);
    const double highest = std::min(1.5 * most, cells.highest);
    constexpr double least_step = 0.002;
    std::vector<double> levels(
        std::clamp<Index>(static_cast<Index>((highest - lowest) / least_step), 1, count));
    for (std::size_t level = 0; level < levels.size(); ++level) {
        levels[level] =
            std::lerp(lowest, highest,
                      (static_cast<double>(level) + 0.5) / static_cast<double>(levels.size()));
    }
    return levels;
}

/// Adds the model's rock and its tasks, unless another zone has. Returns its place.
std::size_t plan_rock(const std::shared_ptr<const Model>& model, StudyPlan& plan) {
    const auto is_same = [&](const RockPlan& rock) {
        return rock.model == model || rock.model_fingerprint == fingerprint(*model);
    };
    const std::size_t place = std::ranges::find_if(plan.rocks, is_same) - plan.rocks.begin();
    if (place < plan.rocks.size()) {
        return place;
    }
    const StudySettings& settings = plan.settings;
    RockPlan rock{model, fingerprint(*model), levels_of(model->cells, settings.levels)};
    FlowSettings flow = settings.realisation_flow();
    const std::string inputs = text("{} {} {} {} {}", code_fingerprint(), rock.model_fingerprint,
                                    model->voxel_m, settings.cells, cache_key(parameters(flow)));
    Fingerprint all;
    for_each_point(Shape{1, std::ssize(rock.levels), settings.realisations}, [&](Point at) {
        const std::uint64_t seed = Random(settings.seed, {at.y, at.x}).next();
        const std::string record = text("{} {} {}", inputs, rock.levels[at.y], seed);
        plan.tasks.push_back({place, static_cast<std::size_t>(at.y), seed,
                              Fingerprint().add(std::span(record)).hex()});
        all.add(std::span(record));
    });
    rock.fingerprint = all.hex();
    plan.rocks.push_back(std::move(rock));
    return place;
}

WellLog guides_of(const Study& study) {
    const WellLog& log = study.log;
    const StudySettings& settings = study.settings;
    WellLog guides{.well = log.well, .uwi = log.uwi};
    const std::string& names =
        settings.guide_curves.empty() ? settings.conditioning.shale_curve : settings.guide_curves;
    for (const std::string_view name :
         split_on_any(names, settings.guide_curves.empty() ? "" : ",")) {
        if (lower_case(trimmed(name)) != no_column) {
            guides.curves.push_back(find_curve(log, name));
        }
    }
    const auto gamma = std::ranges::find(
        log.curves, "gr", [](const LogCurve& curve) { return lower_case(curve.name); });
    if (names.empty() && gamma != log.curves.end()) {
        guides.curves.push_back(*gamma);
    }
    return guides;
}

void warn_of_settings(const StudySettings& settings, Warnings& warnings) {
    if (settings.conditioning.shale_curve.empty()) {
        warnings.add("no_shale_cutoff",
                     "There is no shale cut-off, so all rock in the zones is taken as reservoir.");
    }
    if (settings.draft) {
        warnings.add(
            "draft",
            "A draft has too low a permeability, so the study generates its rock in full.");
    }
    for (const LabCurve& curve : settings.lab_curves) {
        if (std::ranges::none_of(settings.zones,
                                 [&](const Zone& zone) { return zone.has(curve); })) {
            warnings.add("lab_curve_left_out", "Laboratory curves outside the zones are left out.",
                         curve.name);
        }
    }
}

} // namespace

StudyPlan plan_study(const Study& study) {
    const StudySettings& settings = study.settings;
    require_valid(settings);
    StudyPlan plan{settings, study.log_name, guides_of(study),
                   condition(study.log, settings.conditioning)};
    plan.warnings = study.warnings;
    plan.warnings.add(plan.log.log.warnings);
    warn_of_settings(settings, plan.warnings);
    for (const Zone& zone : settings.zones) {
        if (!study.models.contains(zone.model)) {
            throw InputError("The zone {} has no model.", zone.name);
        }
        const std::shared_ptr<const Model>& model = study.models.at(zone.model);
        if (model->micro.porosity) {
            throw InputError("The model of the zone {} has a microporous phase. A study takes a "
                             "model of two phases, and counts the unresolved pores itself.",
                             zone.name);
        }
        const std::size_t rock = plan_rock(model, plan);
        plan.zones.push_back(
            {zone, rock, take_inventory(plan.log, zone.top_m, zone.base_m, model->cells.highest)});
        const Thicknesses& metres = plan.zones.back().inventory.metres;
        if (const double unknown = metres.gap_m + metres.bad_value_m + metres.out_of_range_m;
            unknown >= 0.005) {
            plan.warnings.add(
                "unknown_rock",
                "Rock with no usable log has no permeability, and is left out of its zone's means.",
                text("{}: {}", zone.name, metres.describe()));
        }
    }
    if (std::ranges::all_of(plan.zones,
                            [](const ZonePlan& zone) { return zone.inventory.net.empty(); })) {
        const ZonePlan& first = plan.zones.front();
        throw InputError("No zone has reservoir rock. {}, from {:g} to {:g} m, has {}. The log "
                         "runs from {:g} to {:g} m.",
                         first.zone.name, first.zone.top_m, first.zone.base_m,
                         first.inventory.metres.describe(), plan.log.log.depth_m.front(),
                         plan.log.log.depth_m.back());
    }
    return plan;
}

} // namespace arenite
