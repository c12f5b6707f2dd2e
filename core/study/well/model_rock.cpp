#include "study/well/model_rock.h"

#include "flow/curves/upscaling.h"

namespace arenite {

namespace {

void scale_pc(std::vector<LevelResult>& levels, double factor) {
    for (LevelResult& level : levels) {
        for (Bands<FlowCurves>* bands : {&level.drainage, &level.imbibition}) {
            for (FlowCurves& curves : *bands) {
                std::ranges::transform(curves.pc_Pa, curves.pc_Pa.begin(),
                                       [&](double pc) { return pc * factor; });
            }
        }
    }
}

LevelResult level_of(double porosity, const std::vector<const Outcome*>& outcomes) {
    LevelResult level{porosity};
    std::vector<FlowCurves> drainage;
    std::vector<FlowCurves> imbibition;
    std::vector<double> radii;
    for (const Outcome* outcome : outcomes) {
        if (!outcome->failure.empty()) {
            ++level.failed;
            level.failure = outcome->failure;
            continue;
        }
        level.realisations_kh_mD.push_back(outcome->kh_mD);
        level.realisations_kv_mD.push_back(outcome->kv_mD);
        if (SaturationRegion{{}, outcome->drainage, {}}.drains() &&
            !outcome->imbibition.sw.empty()) {
            drainage.push_back(outcome->drainage);
            imbibition.push_back(outcome->imbibition);
            radii.push_back(outcome->controlling_radius_voxels);
        }
    }
    std::ranges::sort(radii);
    for (std::size_t band = 0; band < band_probabilities.size() && !drainage.empty(); ++band) {
        level.drainage[band] = percentile_curves(drainage, band_probabilities[band]);
        level.imbibition[band] = percentile_curves(imbibition, band_probabilities[band]);
        level.controlling_radius_voxels = quantile(radii, 0.5);
    }
    return level;
}

PermeabilityTrend trend_of(const std::vector<LevelResult>& levels) {
    std::vector<double> porosities(levels.size());
    std::vector<std::vector<double>> values(levels.size());
    std::ranges::transform(levels, porosities.begin(), &LevelResult::porosity);
    std::ranges::transform(levels, values.begin(), &LevelResult::realisations_kh_mD);
    return {porosities, values};
}

} // namespace

std::vector<LevelResult> gather_levels(const StudyPlan& plan, std::size_t rock,
                                       const std::vector<Outcome>& outcomes) {
    const RockPlan& planned = plan.rocks[rock];
    std::vector<std::vector<const Outcome*>> at_level(planned.levels.size());
    for (std::size_t task = 0; task < outcomes.size(); ++task) {
        if (plan.tasks[task].rock == rock) {
            at_level[plan.tasks[task].level].push_back(&outcomes[task]);
        }
    }
    std::vector<LevelResult> levels;
    for (const double porosity : planned.levels) {
        levels.push_back(level_of(porosity, at_level[levels.size()]));
        levels.back().extrapolated = planned.model->cells.extrapolates(porosity);
    }
    const std::string& zone = std::ranges::find(plan.zones, rock, &ZonePlan::rock)->zone.name;
    if (std::ranges::all_of(
            levels, [](const LevelResult& level) { return level.realisations_kh_mD.empty(); })) {
        throw std::runtime_error(
            text("Every realisation of {} failed: {}", zone, levels.front().failure));
    }
    if (std::ranges::none_of(levels, &LevelResult::has_curves)) {
        throw InputError(
            "Gas crosses no realisation of the model of {}, so there is no table. Raise {} or {}.",
            zone, Key{"cells_zyx"}, Key{"realisations"});
    }
    scale_pc(levels,
             plan.settings.fluids.tension() / plan.settings.realisation_flow().fluids.tension());
    return levels;
}

std::optional<std::vector<LevelResult>> levels_from(const StudyResult& earlier,
                                                    const StudyPlan& plan, std::size_t rock) {
    const auto zone =
        std::ranges::find(earlier.zones, plan.rocks[rock].fingerprint, &ZoneResult::realisations);
    if (zone == earlier.zones.end()) {
        return std::nullopt;
    }
    std::vector<LevelResult> levels = zone->levels;
    scale_pc(levels, plan.settings.fluids.tension() / earlier.settings.fluids.tension());
    return levels;
}

ModelRock::ModelRock(std::vector<LevelResult> found)
    : levels(std::move(found)), kh(trend_of(levels)) {
    double logs = 0;
    double pairs = 0;
    for (std::size_t place = 0; const LevelResult& level : levels) {
        for (std::size_t each = 0; each < level.realisations_kh_mD.size(); ++each) {
            if (const double ratio =
                    std::log(level.realisations_kv_mD.at(each) / level.realisations_kh_mD[each]);
                std::isfinite(ratio)) {
                logs += ratio;
                ++pairs;
            }
        }
        if (level.has_curves()) {
            with_curves_.push_back(place);
        }
        ++place;
    }
    anisotropy = pairs > 0 ? std::exp(logs / pairs) : 1;
    for (LevelResult& level : levels) {
        level.weight = 0;
        for (std::size_t band = 0; band < band_probabilities.size(); ++band) {
            level.kh_mD[band] = kh.at(level.porosity) * kh.scatter(band_probabilities[band]);
            level.kv_mD[band] = anisotropy * level.kh_mD[band];
        }
    }
}

double ModelRock::leverett_length(double resolved_porosity) const {
    return std::sqrt(kh.at(resolved_porosity) / resolved_porosity);
}

double ModelRock::pore_size(double resolved_porosity, double k_mD) const {
    return std::sqrt(k_mD / resolved_porosity) /
           leverett_length(
               std::clamp(resolved_porosity, levels.front().porosity, levels.back().porosity));
}

std::array<std::pair<std::size_t, double>, 2>
ModelRock::levels_around(double resolved_porosity) const {
    const auto porosity_of = [&](std::size_t level) { return levels[level].porosity; };
    const auto next = std::ranges::upper_bound(with_curves_, resolved_porosity, {}, porosity_of);
    const std::size_t below = next == with_curves_.begin() ? *next : next[-1];
    const std::size_t above = next == with_curves_.end() ? below : *next;
    const double share = above == below ? 0
                                        : (resolved_porosity - porosity_of(below)) /
                                              (porosity_of(above) - porosity_of(below));
    return {{{below, 1 - share}, {above, share}}};
}

double ModelRock::resolved_pc_range() const {
    const FlowCurves& curves = levels[with_curves_.at(with_curves_.size() / 2)].drainage[1];
    return curves.pc_Pa.back() /
           drainage_value(curves, &FlowCurves::pc_Pa, (1 + curves.sw.back()) / 2);
}

std::string learned_rock(const Model& model) {
    const std::vector<std::string>& scans = model.training.sources;
    const std::string_view credits = trimmed(model.credits);
    return single_line(text("The model learned the rock of {}.{}{}{}",
                            scans.empty() ? "an unnamed scan" : listed(scans, 5),
                            credits.empty() ? "" : " ", credits,
                            credits.empty() || credits.ends_with('.') ? "" : "."));
}

} // namespace arenite
