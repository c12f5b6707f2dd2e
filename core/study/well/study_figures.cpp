#include "study/well/study_figures.h"

#include "study/rock/lab_figures.h"
#include "study/well/log_figures.h"

#include <cmath>

namespace arenite {

namespace {

const char* title_of(Process process) {
    return process == Process::drainage ? "Drainage" : "Imbibition";
}

Curve banded(const char* name, const Bands<FlowCurves>& bands,
             std::vector<double> FlowCurves::* column, Colour colour) {
    return {name,         bands[1].sw,      bands[1].*column, colour,
            Stroke::line, bands[0].*column, bands[2].*column};
}

std::string level_axis(const LevelResult& level) {
    return text("Sw, at porosity {:.3f}{}", level.porosity,
                level.extrapolated ? " (extrapolated)" : "");
}

void add_fits(Figure& figure, const CurveFit& fit, bool of_gas) {
    constexpr int steps = 50;
    const PhaseFit& phase = of_gas ? fit.gas : fit.water;
    Curve let{"LET", {}, {}, Colour::grey};
    Curve corey{"Corey", {}, {}, Colour::grey, Stroke::dashed};
    let.series = corey.series = of_gas ? "CO₂" : "Brine";
    let.in_legend = corey.in_legend = of_gas;
    for (int step = 0; step <= steps; ++step) {
        const double saturation = static_cast<double>(step) / steps;
        let.x.push_back(
            std::lerp(fit.lowest_sw, fit.highest_sw, of_gas ? 1 - saturation : saturation));
        let.y.push_back(phase.let_at(saturation));
        corey.y.push_back(phase.corey_at(saturation));
    }
    corey.x = let.x;
    figure.curves.insert(figure.curves.end(), {let, corey});
}

} // namespace

Figure calibration_figure(const ConditionedLog& well) {
    Figure figure{"Log against core", "Log porosity", "Measured porosity"};
    std::vector<double> logged(well.resolved.from.size());
    std::ranges::transform(well.resolved.from, logged.begin(), [&](double total) {
        return (total - well.total.intercept) / well.total.slope;
    });
    double highest = 0.1;
    for (const Curve& points :
         {Curve{"Plugs", well.total.from, well.total.to, Colour::gas, Stroke::dots},
          Curve{"Scans", logged, well.resolved.to, Colour::purple, Stroke::rings}}) {
        if (!points.x.empty()) {
            highest = std::max(highest, std::ranges::max(points.x) + 0.02);
            figure.curves.push_back(points);
        }
    }
    figure.curves.push_back({"Equal", {0, highest}, {0, highest}, Colour::grey, Stroke::dashed});
    figure.curves.push_back(
        {"Total porosity", {0, highest}, {well.total.intercept, well.total.at(highest)}});
    return figure;
}

Figure permeability_porosity_figure(const StudyResult& study, std::size_t zone) {
    const Zone& asked = study.settings.zones.at(zone);
    const std::vector<double> porosity =
        values_of(study.permeability, study.core ? "PHI_TOTAL" : "PHI_LOG");
    const std::vector<double> k = values_of(study.permeability, "PERM");
    Curve logged{"Log, P50", {}, {}, Colour::water, Stroke::dots};
    for (std::size_t sample = 0; sample < k.size(); ++sample) {
        if (asked.has(study.permeability.depth_m[sample]) && k[sample] > 0) {
            logged.x.push_back(porosity[sample]);
            logged.y.push_back(k[sample]);
        }
    }
    const Conditioning& conditioning = study.settings.conditioning;
    Curve cored{{}, {}, {}, Colour::gas, Stroke::dots};
    for (const Plug& plug : conditioning.plugs) {
        if (asked.has(plug.depth_m + conditioning.plug_shift_m) && plug.porosity >= 0 &&
            plug.kh_mD > 0) {
            cored.name = "Plugs";
            cored.x.push_back(plug.porosity);
            cored.y.push_back(plug.kh_mD);
        }
    }
    Figure figure{.title = "Permeability",
                  .x_title = "Total porosity",
                  .y_title = "kₕ, mD",
                  .curves = {logged, cored},
                  .logarithmic = true};
    figure.range = decades_around({logged.y, cored.y});
    return figure;
}

Figure trend_figure(const ZoneResult& zone) {
    Curve trend{"Trend, with their scatter", {}, {}};
    Curve within{"Realisations", {}, {}, Colour::water, Stroke::rings};
    Curve beyond{{}, {}, {}, Colour::gas, Stroke::rings};
    for (const LevelResult& level : zone.levels) {
        trend.x.push_back(level.porosity);
        trend.low.push_back(level.kh_mD[0]);
        trend.y.push_back(level.kh_mD[1]);
        trend.high.push_back(level.kh_mD[2]);
        Curve& points = level.extrapolated ? beyond : within;
        points.y.insert(points.y.end(), level.realisations_kh_mD.begin(),
                        level.realisations_kh_mD.end());
        points.x.resize(points.y.size(), level.porosity);
    }
    beyond.name = beyond.x.empty() ? "" : "Extrapolated";
    return {.title = "The model's own rock",
            .x_title = "CT-resolved porosity",
            .y_title = "kₕ, mD",
            .curves = {trend, within, beyond},
            .logarithmic = true};
}

Figure zone_kr_figure(const StudyResult& study, std::size_t place, Process process) {
    const ZoneResult& zone = study.zones.at(place);
    const bool drains = process == Process::drainage;
    const double misfit = drains ? zone.drainage_kr_misfit : zone.imbibition_kr_misfit;
    Figure figure{text("{}{}", title_of(process),
                       !std::isnan(misfit)          ? text(" · {:.2g} from the lab", misfit)
                       : zone.upscaled.extrapolated ? ", in part extrapolated"
                                                    : ""),
                  "Brine saturation", "kᵣ"};
    figure.range = {0, 1};
    if (const std::optional<CurveFit>& fit = drains ? zone.drainage_fit : zone.imbibition_fit) {
        add_fits(figure, *fit, true);
        add_fits(figure, *fit, false);
    }
    const FlowCurves& curves = drains ? zone.upscaled.drainage : zone.upscaled.imbibition;
    figure.curves.push_back({"CO₂", curves.sw, curves.krg, Colour::gas});
    figure.curves.push_back({"Brine", curves.sw, curves.krw, Colour::water});
    add_lab_points(figure, study.settings.lab_kr(study.settings.zones.at(place)), process);
    return figure;
}

Figure zone_pc_figure(const StudyResult& study, std::size_t place) {
    const ZoneResult& zone = study.zones.at(place);
    Figure figure{.title = "Capillary pressure",
                  .x_title = "Brine saturation",
                  .y_title = "Pc, kPa",
                  .logarithmic = true};
    const FlowCurves& drainage = zone.upscaled.drainage;
    figure.curves = {{"Drainage", drainage.sw, in_kilopascals(drainage.pc_Pa), Colour::gas},
                     {"Imbibition", zone.upscaled.imbibition.sw,
                      in_kilopascals(zone.upscaled.imbibition.pc_Pa), Colour::water}};
    double misfit = gap;
    for (const PcComparison& lab : zone.lab_pc) {
        Curve own{"Model at its k", lab.model_sw, in_kilopascals(lab.model_pc_Pa), Colour::grey,
                  Stroke::dashed};
        Curve measured{"Laboratory", lab.sw, in_kilopascals(lab.pc_Pa), Colour::purple,
                       Stroke::rings};
        own.series = measured.series = lab.name;
        own.in_legend = measured.in_legend = &lab == zone.lab_pc.data();
        figure.curves.insert(figure.curves.end(), {own, measured});
        misfit = std::fmax(misfit, lab.misfit);
    }
    figure.title =
        std::isnan(misfit) ? figure.title : text("Pc · untied, {:.0f}% from the lab", 100 * misfit);
    if (!drainage.sw.empty()) {
        figure.range = {
            std::pow(
                10, std::floor(std::log10(
                        std::max(drainage_value(drainage, &FlowCurves::pc_Pa, 0.95), 1e-3) / 3e3))),
            std::pow(10, std::ceil(std::log10(std::max(drainage.pc_Pa.back(), 1.0) / 1e3 + 1e-6)))};
    }
    return figure;
}

Figure level_kr_figure(const LevelResult& level, Process process) {
    const Bands<FlowCurves>& bands =
        process == Process::drainage ? level.drainage : level.imbibition;
    return {.title = title_of(process),
            .x_title = level_axis(level),
            .y_title = "kᵣ",
            .curves = {banded("Brine", bands, &FlowCurves::krw, Colour::water),
                       banded("CO₂", bands, &FlowCurves::krg, Colour::gas)},
            .range = {{0, 1}}};
}

Figure level_pc_figure(const LevelResult& level) {
    return {.title = "Capillary pressure",
            .x_title = level_axis(level),
            .y_title = "Pc, Pa",
            .curves = {banded("Drainage", level.drainage, &FlowCurves::pc_Pa, Colour::gas),
                       banded("Imbibition", level.imbibition, &FlowCurves::pc_Pa, Colour::water)},
            .logarithmic = true};
}

} // namespace arenite
