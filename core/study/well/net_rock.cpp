#include "study/well/net_rock.h"

namespace arenite {

namespace {

/// Rock that reads no porosity still has some, and ratios need it.
constexpr double least_porosity = 0.001;

/// The model's k for rock of this total porosity, of which it has only the resolved part. Where
/// that part hardly conducts, the rest does, so leaving it out costs a decade at most.
double model_k(const ModelRock& rock, const UnresolvedPores& unresolved, double porosity) {
    const double whole = rock.kh.at(porosity);
    return std::max(rock.kh.at(porosity * (1 - unresolved.share(porosity, whole))), whole / 10);
}

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return quantile(values, 0.5);
}

class CoreTie {
public:
    CoreTie(const StudyPlan& plan, const std::vector<ModelRock>& rocks, NetRock& net)
        : plan_(plan), rocks_(rocks), net_(net) {
        const Conditioning& conditioning = plan.settings.conditioning;
        for (Plug plug : conditioning.plugs) {
            plug.depth_m += conditioning.plug_shift_m;
            if (const auto sample = plan.log.sample_at(plug.depth_m);
                sample && plan.log.status[*sample] == SampleStatus::reservoir) {
                plugs_.emplace_back(plug, *sample);
                if (plug.kh_mD > 0) {
                    cored_ = {std::min(cored_.first, porosity_at(plug.depth_m)),
                              std::max(cored_.second, porosity_at(plug.depth_m))};
                }
            }
        }
        std::ranges::stable_sort(plugs_, {}, [](const auto& plug) { return plug.first.depth_m; });
    }

    /// Returns whether there was any k to tie to.
    bool tie_permeability() {
        std::vector<MeasuredRockSample> measured;
        for (const auto& [plug, sample] : plugs_) {
            if (plug.kh_mD > 0) {
                measured.push_back({logged(plug.depth_m), plug.kh_mD});
                if (const std::size_t zone = measured.back().rock.zone; zone < net_.zones.size()) {
                    net_.zones[zone].plugs.push_back(plug);
                }
            }
        }
        if (measured.empty()) {
            return false;
        }
        std::vector<NetSample*> samples;
        for (NetZone& zone : net_.zones) {
            std::ranges::transform(zone.samples, std::back_inserter(samples),
                                   [](NetSample& sample) { return &sample; });
        }
        std::ranges::sort(samples, {}, &NetSample::place);
        std::vector<LoggedRock> well(samples.size());
        std::ranges::transform(samples, well.begin(), [&](const NetSample* sample) {
            return logged(plan_.log.log.depth_m[sample->place]);
        });
        const CorePermeability tied = tie_to_core(measured, well);
        for (std::size_t place = 0; place < samples.size(); ++place) {
            samples[place]->kh_mD = tied.k_mD[place];
        }
        net_.core.plugs = std::ssize(measured);
        net_.core.error = tied.error;
        return true;
    }

    /// Twin plugs give k_v / k_h. The model's own ratio counts as three pairs.
    void tie_anisotropy() {
        std::vector<double> ratios;
        for (const auto& [plug, sample] : plugs_) {
            if (plug.kh_mD > 0 && plug.kv_mD > 0) {
                ratios.push_back(plug.kv_mD / plug.kh_mD);
            }
        }
        net_.core.vertical_plugs = std::ssize(ratios);
        const auto pairs = static_cast<double>(ratios.size());
        for (NetZone& zone : net_.zones) {
            zone.anisotropy *=
                ratios.empty() ? 1
                               : std::pow(median_of(ratios) / zone.anisotropy, pairs / (pairs + 3));
        }
    }

    /// A zone with too few saturations of its own takes those of the whole well.
    void tie_saturations() {
        std::vector<std::vector<CoreSaturation>> own(net_.zones.size());
        std::vector<CoreSaturation> all;
        for (const auto& [plug, place] : plugs_) {
            const std::size_t zone = zone_at(plug.depth_m);
            if (zone == own.size() || std::isnan(plug.sw)) {
                continue;
            }
            const std::vector<NetSample>& samples = net_.zones[zone].samples;
            if (const auto sample = std::ranges::lower_bound(samples, place, {}, &NetSample::place);
                sample != samples.end() && sample->place == place) {
                all.push_back(own[zone].emplace_back(
                    CoreSaturation{sample->porosity, sample->kh_mD[1], plug.sw}));
            }
        }
        for (std::size_t zone = 0; zone < own.size(); ++zone) {
            if (UnresolvedPores& unresolved = net_.zones[zone].unresolved;
                !unresolved.tie_to(own[zone])) {
                unresolved.tie_to(all);
            }
        }
    }

private:
    /// The number of zones, if it lies in none.
    [[nodiscard]] std::size_t zone_at(double depth_m) const {
        return std::ranges::find_if(plan_.zones,
                                    [&](const ZonePlan& each) { return each.zone.has(depth_m); }) -
               plan_.zones.begin();
    }

    [[nodiscard]] double porosity_at(double depth_m) const {
        return std::max(plan_.log.total.at(plan_.log.log_porosity_near(depth_m)), least_porosity);
    }

    /// Plugs outside the zones still tell of the well, with the model of the nearest zone.
    [[nodiscard]] LoggedRock logged(double depth_m) const {
        const auto nearest = std::ranges::min_element(plan_.zones, {}, [&](const ZonePlan& each) {
            return each.zone.has(depth_m)
                       ? -1
                       : std::max(each.zone.top_m - depth_m, depth_m - each.zone.base_m);
        });
        const ModelRock& own = rocks_[nearest->rock];
        const UnresolvedPores& unresolved = net_.zones[nearest - plan_.zones.begin()].unresolved;
        // Over the porosities that the plugs have, they shape the trend, and the model gives only
        // its power. Beyond those, it gives the rest of its shape too.
        const double porosity = porosity_at(depth_m);
        const double within = std::clamp(porosity, cored_.first, cored_.second);
        LoggedRock rock{depth_m, porosity,
                        own.kh.tangent_at(within) * model_k(own, unresolved, porosity) /
                            model_k(own, unresolved, within),
                        zone_at(depth_m)};
        for (const LogCurve& guide : plan_.guides.curves) {
            rock.guides.push_back(plan_.log.value_near(guide.values, depth_m));
        }
        return rock;
    }

    const StudyPlan& plan_;
    const std::vector<ModelRock>& rocks_;
    NetRock& net_;
    /// Those in reservoir rock, at shifted depths, each with its sample of the log.
    std::vector<std::pair<Plug, std::size_t>> plugs_;
    /// The least and the greatest of the log's porosities at those with a k.
    std::pair<double, double> cored_{1, 0};
};

} // namespace

NetRock net_rock(const StudyPlan& plan, const std::vector<ModelRock>& rocks) {
    NetRock net;
    for (const ZonePlan& planned : plan.zones) {
        const ModelRock& rock = rocks[planned.rock];
        NetZone zone{{},
                     UnresolvedPores(plan.settings, planned.zone, plan.log.resolved,
                                     rock.resolved_pc_range()),
                     rock.anisotropy};
        for (const Inventory::Sample& sample : planned.inventory.net) {
            const double porosity = std::max(plan.log.total_porosity(sample.place), least_porosity);
            zone.samples.push_back(
                {sample.place, sample.thickness_m, porosity, 0, {0, rock.kh.at(porosity), 0}});
        }
        net.zones.push_back(std::move(zone));
    }
    CoreTie core(plan, rocks, net);
    const bool cored = core.tie_permeability();
    core.tie_anisotropy();
    core.tie_saturations();
    for (std::size_t place = 0; NetZone& zone : net.zones) {
        const ModelRock& rock = rocks[plan.zones[place++].rock];
        for (NetSample& sample : zone.samples) {
            sample.bound_water = zone.unresolved.share(sample.porosity, sample.kh_mD[1]);
            if (!cored) {
                sample.kh_mD = sandstone_band(sample.porosity,
                                              model_k(rock, zone.unresolved, sample.porosity));
            }
        }
    }
    net.core.depth_match = match_depths(plan.log, plan.settings.conditioning);
    return net;
}

} // namespace arenite
