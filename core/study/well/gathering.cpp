#include "study/well/gathering.h"

#include "study/well/permeability_log.h"
#include "study/well/study_notes.h"
#include "study/well/zone_curves.h"

namespace arenite {

namespace {

/// A simulator needs a table for every zone, so one with no net rock gets that of a mudstone: a
/// porosity of 0.1 and a microdarcy.
NetSample seal(const UnresolvedPores& unresolved) {
    return {std::numeric_limits<std::size_t>::max(),
            1,
            0.1,
            unresolved.share(0.1, 1e-3),
            {1e-3, 1e-3, 1e-3}};
}

std::optional<CurveFit> fit_of(const FlowCurves& curves) {
    return curves.sw.empty() || curves.sw.front() == curves.sw.back()
               ? std::nullopt
               : std::optional(fit_curves(curves));
}

void average(const std::vector<NetSample>& samples, double anisotropy, RegionResult& region) {
    double net_m = 0;
    for (const NetSample& sample : samples) {
        net_m += sample.thickness_m;
    }
    Bands<double> resistance{};
    double bound = 0;
    for (const NetSample& sample : samples) {
        const double share = sample.thickness_m / net_m;
        region.porosity += share * sample.porosity;
        bound += share * sample.porosity * sample.bound_water;
        for (std::size_t band = 0; band < band_probabilities.size(); ++band) {
            region.kh_mD[band] += share * sample.kh_mD[band];
            resistance[band] += share / (anisotropy * sample.kh_mD[band]);
            region.kv_mD[band] = 1 / resistance[band];
        }
    }
    region.metres.net_m = net_m;
    region.bound_water = samples.empty() ? std::nullopt : std::optional(bound / region.porosity);
}

class ZoneGatherer {
public:
    ZoneGatherer(const StudyPlan& plan, std::size_t zone, const ModelRock& rock, const NetZone& net)
        : plan_(plan), planned_(plan.zones[zone]), rock_(rock), net_(net),
          samples_(net.samples.empty() ? std::vector{seal(net.unresolved)} : net.samples),
          curves_(plan, planned_.zone, rock, samples_) {}

    [[nodiscard]] ZoneResult whole(Index satnum) const {
        const RockPlan& generated = plan_.rocks[planned_.rock];
        ZoneResult zone;
        fill(zone, planned_.zone.name, net_.samples, satnum);
        if (const auto limit = plan_.settings.fluids.max_pc_Pa;
            limit && zone.past_largest_pc && !net_.samples.empty()) {
            throw InputError("Gas does not cross {} at the largest Pc ({}) of {:g} Pa, so it has "
                             "no table. Raise that, or leave it out.",
                             planned_.zone.name, Key{"max_pc_Pa"}, *limit);
        }
        zone.metres = planned_.inventory.metres;
        zone.model = generated.model_fingerprint;
        zone.realisations = generated.fingerprint;
        zone.bound_water_origin = net_.unresolved.origin();
        zone.ln_kh_coefficients = zone.ln_kv_coefficients = rock_.kh.coefficients();
        zone.ln_kv_coefficients.front() += std::log(rock_.anisotropy);
        zone.drainage_fit = fit_of(zone.upscaled.drainage);
        zone.imbibition_fit = fit_of(zone.upscaled.imbibition);
        zone.levels = rock_.levels;
        for (const NetSample& sample : net_.samples) {
            for (const auto& [level, share] : rock_.levels_around(sample.resolved_porosity())) {
                zone.levels[level].weight += share * sample.thickness_m / zone.metres.net_m;
            }
        }
        for (std::size_t band = 0; band < band_probabilities.size(); ++band) {
            zone.realisation_scatter[band] = rock_.kh.scatter(band_probabilities[band]);
        }
        zone.plugs = std::ssize(net_.plugs);
        for (const Plug& plug : net_.plugs) {
            zone.plug_mean_kh_mD =
                zone.plug_mean_kh_mD.value_or(0) + plug.kh_mD / static_cast<double>(zone.plugs);
        }
        zone.lab_pc = curves_.comparisons();
        const std::vector<KrPoint> points = plan_.settings.lab_kr(planned_.zone);
        zone.drainage_kr_misfit = kr_misfit(zone.upscaled.drainage, points, Process::drainage);
        zone.imbibition_kr_misfit =
            kr_misfit(zone.upscaled.imbibition, points, Process::imbibition);
        return zone;
    }

    /// Numbers them from `satnum` on, which it advances, and puts their numbers in `satnums`.
    std::vector<RegionResult> rock_types(Index& satnum, std::vector<double>& satnums) const {
        std::vector<RegionResult> types;
        const auto groups = planned_.zone.rock_types > 1
                                ? split_by_pore_size(samples_, planned_.zone.rock_types)
                                : std::vector<std::vector<NetSample>>();
        for (std::size_t type = 0; type < groups.size() && groups.size() > 1; ++type) {
            fill(types.emplace_back(), text("{}, rock type {}", planned_.zone.name, type + 1),
                 groups[type], satnum);
            for (const NetSample& sample : groups[type]) {
                satnums[sample.place] = static_cast<double>(satnum);
            }
            ++satnum;
        }
        return types;
    }

private:
    void fill(RegionResult& region, const std::string& name, const std::vector<NetSample>& samples,
              Index satnum) const {
        const std::vector<NetSample>& beds = samples.empty() ? samples_ : samples;
        const Model& model = *plan_.rocks[planned_.rock].model;
        average(samples, net_.anisotropy, region);
        region.satnum = satnum;
        region.upscaled = curves_.upscaled(beds, plan_.settings.fluids.max_pc_Pa);
        region.past_largest_pc = !region.upscaled.drains();
        if (region.past_largest_pc) {
            region.upscaled = curves_.upscaled(beds, std::nullopt);
        }
        region.upscaled.name = name;
        region.upscaled.learned_rock = learned_rock(model);
        for (const NetSample& sample : samples) {
            region.extrapolated_m +=
                model.cells.extrapolates(sample.resolved_porosity()) ? sample.thickness_m : 0;
        }
        region.upscaled.extrapolated = region.extrapolated_m > 0 || samples.empty();
    }

    const StudyPlan& plan_;
    const ZonePlan& planned_;
    const ModelRock& rock_;
    const NetZone& net_;
    std::vector<NetSample> samples_;
    ZoneCurves curves_;
};

} // namespace

StudyResult gather(const StudyPlan& plan, std::vector<std::vector<LevelResult>> levels) {
    const std::vector<ModelRock> rocks(std::make_move_iterator(levels.begin()),
                                       std::make_move_iterator(levels.end()));
    const NetRock net = net_rock(plan, rocks);
    StudyResult result;
    result.provenance.source = result.log_name = plan.log_name;
    result.settings = plan.settings;
    result.settings.fluids = plan.settings.fluids.resolved();
    result.warnings = plan.warnings;
    result.core = net.core;
    std::vector<double> satnums(plan.log.status.size(), gap);
    Index next_satnum = std::ssize(plan.zones) + 1;
    for (std::size_t zone = 0; zone < plan.zones.size(); ++zone) {
        for (const Inventory::Sample& sample : plan.zones[zone].inventory.all) {
            satnums[sample.place] = static_cast<double>(zone + 1);
        }
        const ZoneGatherer gatherer(plan, zone, rocks[plan.zones[zone].rock], net.zones[zone]);
        result.zones.push_back(gatherer.whole(static_cast<Index>(zone) + 1));
        result.zones.back().rock_types = gatherer.rock_types(next_satnum, satnums);
    }
    result.permeability = permeability_log(plan, rocks, net, satnums);
    add_warnings_and_notes(plan, result);
    return result;
}

} // namespace arenite
