#include "study/well/zone_curves.h"

#include "flow/curves/partial_drainage.h"
#include "flow/curves/upscaling.h"

namespace arenite {

namespace {

/// By pore volume, with the geometric mean of the pore size.
NetSample typical_of(const std::vector<NetSample>& samples) {
    NetSample mean;
    double log_length = 0;
    for (const NetSample& sample : samples) {
        const double pores = sample.thickness_m * sample.porosity;
        mean.thickness_m += sample.thickness_m;
        mean.porosity += pores;
        mean.bound_water += pores * sample.bound_water;
        log_length += pores * std::log(sample.leverett_length());
    }
    mean.bound_water /= mean.porosity;
    log_length /= mean.porosity;
    mean.porosity /= mean.thickness_m;
    mean.kh_mD[1] = std::exp(2 * log_length) * mean.resolved_porosity();
    return mean;
}

double entry_pc(const FlowCurves& drainage) {
    const auto flows = std::ranges::find_if(drainage.krg, [](double krg) { return krg > 0; });
    return flows != drainage.krg.end() ? drainage.pc_Pa[flows - drainage.krg.begin()]
                                       : drainage.pc_Pa.back();
}

} // namespace

/// Samples of one level and of nearly one pore size.
struct ZoneCurves::Layer {
    Bed drained;
    Bed imbibed;
};

ZoneCurves::ZoneCurves(const StudyPlan& plan, const Zone& zone, const ModelRock& rock,
                       const std::vector<NetSample>& samples)
    : fluids_(plan.settings.fluids), rock_(rock) {
    for (const LabCurve& curve : plan.settings.lab_curves) {
        if (!curve.pc || !zone.has(curve)) {
            continue;
        }
        const auto distance = [&](const NetSample& sample) {
            return sample.place < plan.log.log.depth_m.size()
                       ? std::abs(plan.log.log.depth_m[sample.place] - curve.depth_m.value_or(0))
                       : 0;
        };
        NetSample own =
            curve.depth_m ? std::ranges::min(samples, {}, distance) : typical_of(samples);
        own.porosity = std::max(curve.porosity.value_or(own.porosity), 0.001);
        own.kh_mD[1] = curve.k_mD.value_or(own.kh_mD[1]);
        tied_.push_back({&curve, *curve.pc, own});
    }
}

std::array<FlowCurves, 2> ZoneCurves::own_curves(std::size_t level, const NetSample& sample) const {
    const LevelResult& found = rock_.levels[level];
    const double size = sample.leverett_length() / rock_.leverett_length(found.porosity);
    std::array both{found.drainage[1], found.imbibition[1]};
    std::ranges::for_each(flow_columns,
                          [&](auto column) { std::ranges::reverse(both[1].*column); });
    for (FlowCurves& curves : both) {
        for (std::size_t row = 0; row < curves.sw.size(); ++row) {
            curves.sw[row] = BoundWater{sample.bound_water, {}}.total_sw(curves.sw[row]);
            curves.pc_Pa[row] /= size;
        }
    }
    return both;
}

std::vector<ZoneCurves::Layer> ZoneCurves::layers_of(const std::vector<NetSample>& part) const {
    constexpr double classes_per_decade = 16;
    std::map<std::pair<std::size_t, long>, std::vector<NetSample>> classes;
    for (const NetSample& sample : part) {
        for (const auto& [level, share] : rock_.levels_around(sample.resolved_porosity())) {
            if (share * sample.thickness_m > 0) {
                classes[{level,
                         std::lround(classes_per_decade * std::log10(sample.leverett_length()))}]
                    .emplace_back(sample)
                    .thickness_m *= share;
            }
        }
    }
    std::vector<Layer> layers;
    for (const auto& [key, samples] : classes) {
        const NetSample mean = typical_of(samples);
        auto [drainage, imbibition] = own_curves(key.first, mean);
        const auto size_beside = [&](const TiedSample& lab) {
            return mean.leverett_length() / lab.rock.leverett_length();
        };
        if (!tied_.empty()) {
            const TiedSample& likest =
                *std::ranges::min_element(tied_, {}, [&](const TiedSample& lab) {
                    return std::abs(std::log(size_beside(lab)));
                });
            LabPc(likest.pc, fluids_.adhesion() / size_beside(likest)).tie(drainage, imbibition);
        }
        layers.push_back({{mean.thickness_m, mean.porosity, mean.kh_mD[1], std::move(drainage)},
                          {mean.thickness_m, mean.porosity, mean.kh_mD[1], std::move(imbibition)}});
    }
    return layers;
}

SaturationRegion ZoneCurves::upscaled(const std::vector<NetSample>& part,
                                      std::optional<double> max_pc_Pa) const {
    std::vector<Layer> layers = layers_of(part);
    std::ranges::sort(layers, {},
                      [](const Layer& layer) { return entry_pc(layer.drained.curves); });
    // The last tenth of the free pore volume is in beds so tight that they would set any Pc.
    std::vector<double> entries;
    std::vector<double> volumes;
    for (const Layer& layer : layers) {
        const Bed& bed = layer.drained;
        entries.push_back(entry_pc(bed.curves));
        volumes.push_back((volumes.empty() ? 0 : volumes.back()) +
                          bed.thickness_m * bed.porosity * (1 - bed.curves.sw.back()));
    }
    const double end_Pa =
        max_pc_Pa.value_or(table_end_pc(interpolate(volumes, entries, 0.9 * volumes.back())));
    std::vector<Bed> drained;
    std::vector<Bed> imbibed;
    for (Layer& layer : layers) {
        end_drainage_at(end_Pa, layer.drained.curves, layer.imbibed.curves);
        drained.push_back(std::move(layer.drained));
        imbibed.push_back(std::move(layer.imbibed));
    }
    return {{}, capillary_limit(drained), capillary_limit(imbibed)};
}

std::vector<PcComparison> ZoneCurves::comparisons() const {
    std::vector<PcComparison> found;
    for (const TiedSample& lab : tied_) {
        const auto [below, above] = rock_.levels_around(lab.rock.resolved_porosity());
        const FlowCurves own =
            own_curves(below.second >= above.second ? below.first : above.first, lab.rock)[0];
        const LabPc measured(lab.pc, fluids_.adhesion());
        found.push_back({lab.curve->name, measured.sw, measured.pc_Pa, own.sw, own.pc_Pa,
                         measured.misfit(own)});
    }
    return found;
}

std::vector<std::vector<NetSample>> split_by_pore_size(const std::vector<NetSample>& samples,
                                                       Index count) {
    const auto fineness = [](const NetSample& sample) {
        return -std::log(sample.leverett_length());
    };
    std::vector<double> sorted(samples.size());
    std::ranges::transform(samples, sorted.begin(), fineness);
    std::ranges::sort(sorted);
    // Lloyd's k-means, from centres that are evenly spaced over all but the extremes.
    std::vector<double> centres(count);
    for (Index type = 0; type < count; ++type) {
        centres[type] = std::lerp(quantile(sorted, 0.02), quantile(sorted, 0.98),
                                  (static_cast<double>(type) + 0.5) / static_cast<double>(count));
    }
    std::vector<std::vector<NetSample>> groups;
    for (int pass = 0; pass < 20; ++pass) {
        groups.assign(centres.size(), {});
        for (const NetSample& sample : samples) {
            const double own = fineness(sample);
            groups[std::ranges::min_element(centres, {},
                                            [&](double centre) { return std::abs(centre - own); }) -
                   centres.begin()]
                .push_back(sample);
        }
        std::erase_if(groups, [](const auto& group) { return group.empty(); });
        centres.resize(groups.size());
        std::ranges::transform(groups, centres.begin(),
                               [&](const auto& group) { return fineness(typical_of(group)); });
    }
    return groups;
}

} // namespace arenite
