#include "study/well/study_plan.h"

#include "base/fields.h"
#include "base/fingerprint.h"
#include "base/installation.h"
#include "base/random.h"

#include <cmath>

namespace arenite {

namespace {

void require_valid(const StudySettings& settings) {
    require_in_range(settings);
    if (settings.zones.empty() || settings.zones.size() > 100) {
        throw InputError("A study takes 1 to 100 zones.");
    }
    uniform_grid(settings.cells, 0);
    require_valid(settings.fluids);
    for (const Zone& zone : settings.zones) {
        if (zone.top_m >= zone.base_m) {
            throw InputError("The base of {} must lie below its top.", zone.name);
        }
        for (const Zone& other : std::span(settings.zones.data(), &zone)) {
            if (zone.top_m < other.base_m && other.top_m < zone.base_m) {
                throw InputError("The zones {} and {} overlap.", other.name, zone.name);
            }
        }
    }
}

/// Every parameter counts, unless it is known to leave a realisation of a given porosity and seed
/// as it is.
std::string realisation_key(StudySettings settings) {
    settings.fluids = settings.fluids.resolved();
    const Parameters idle =
        joined({parameters(settings.conditioning), parameters(settings.tables)});
    return cache_key(without(without(parameters(settings), idle),
                             {"levels", "realisations", "seed", "bound_water"}));
}

ZonePlan plan_zone(const Zone& zone, std::shared_ptr<const Model> model, const ConditionedLog& well,
                   Index levels) {
    constexpr double min_level_step = 0.002;
    ZonePlan plan{zone, std::move(model)};
    const CellStatistics& cells = plan.model->cells;
    std::vector<double> porosities;
    for (std::size_t sample = 0; sample < well.status.size(); ++sample) {
        const double depth = well.log.depth_m[sample];
        if (depth < zone.top_m || depth >= zone.base_m ||
            well.status[sample] != SampleStatus::reservoir) {
            continue;
        }
        const double porosity = well.calibration.resolved(well.log.porosity[sample]);
        if (cells.covers(porosity) && porosity > 0) {
            plan.samples.push_back(sample);
            porosities.push_back(porosity);
        } else {
            plan.out_of_range_m += well.thickness_m[sample];
        }
    }
    if (porosities.empty()) {
        throw InputError("The zone {}, from {:g} to {:g} m, has no reservoir rock with a porosity "
                         "in its model's range of {:g} to {:g}. The log runs from {:g} to {:g} m.",
                         zone.name, zone.top_m, zone.base_m, cells.lowest, cells.highest,
                         well.log.depth_m.front(), well.log.depth_m.back());
    }
    const auto [lowest, highest] = std::ranges::minmax(porosities);
    const Index steps =
        std::min(levels - 1, static_cast<Index>((highest - lowest) / min_level_step));
    std::ranges::sort(porosities);
    for (Index step = 0; step <= steps; ++step) {
        plan.levels.push_back(
            steps == 0 ? quantile(porosities, 0.5)
                       : std::lerp(lowest, highest,
                                   static_cast<double>(step) / static_cast<double>(steps)));
    }
    return plan;
}

} // namespace

StudyPlan plan_study(const Study& study) {
    const StudySettings& settings = study.settings;
    require_valid(settings);
    StudyPlan plan{settings, study.log_name, study.log.well,
                   condition(study.log, settings.conditioning)};
    plan.warnings = study.warnings;
    plan.warnings.add(plan.log.log.warnings);
    if (settings.conditioning.shale_curve.empty()) {
        plan.warnings.add(
            "no_shale_cutoff",
            "There is no shale cut-off, so all rock in the zones is taken as reservoir.");
    }
    for (const Zone& zone : settings.zones) {
        if (!study.models.contains(zone.model)) {
            throw InputError("The zone {} has no model.", zone.name);
        }
        const std::size_t index = plan.zones.size();
        const ZonePlan& planned = plan.zones.emplace_back(
            plan_zone(zone, study.models.at(zone.model), plan.log, settings.levels));
        const std::string inputs =
            text("{} {} {} {} {}", version(), flow_revision, fingerprint(*planned.model),
                 planned.model->voxel_m, realisation_key(settings));
        for_each_point(Shape{1, std::ssize(planned.levels), settings.realisations}, [&](Point at) {
            const std::uint64_t seed =
                Random(settings.seed, {static_cast<Index>(index), at.y, at.x}).next();
            const std::string record = text("{} {} {}", inputs, planned.levels[at.y], seed);
            plan.tasks.push_back({index, static_cast<std::size_t>(at.y), seed,
                                  Fingerprint().add(std::span(record)).hex()});
        });
    }
    return plan;
}

} // namespace arenite
