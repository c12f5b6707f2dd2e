#include "study/well/study_figures.h"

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

Figure calibration_figure(const PorosityCalibration& calibration) {
    const auto [lowest, highest] = std::ranges::minmax(calibration.log_porosity);
    return {
        "Calibration",
        "Log porosity",
        "CT-resolved porosity",
        {{"Fit", {lowest, highest}, {calibration.resolved(lowest), calibration.resolved(highest)}},
         {"Ties", calibration.log_porosity, calibration.tie_porosity, Colour::gas, Stroke::rings}}};
}

Figure trend_figure(const ZoneResult& zone) {
    Curve trend{"P50, P10 to P90", {}, {}};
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
    return {.x_title = "CT-resolved porosity",
            .y_title = "kₕ, mD",
            .curves = {trend, within, beyond},
            .logarithmic = true};
}

Figure zone_kr_figure(const ZoneResult& zone, Process process) {
    const bool drains = process == Process::drainage;
    Figure figure{
        text("{}{}", title_of(process), zone.upscaled.extrapolated ? ", in part extrapolated" : ""),
        "Brine saturation", "kᵣ"};
    figure.range = {0, 1};
    if (const std::optional<CurveFit>& fit = drains ? zone.drainage_fit : zone.imbibition_fit) {
        add_fits(figure, *fit, true);
        add_fits(figure, *fit, false);
    }
    const FlowCurves& curves = drains ? zone.upscaled.drainage : zone.upscaled.imbibition;
    figure.curves.push_back({"CO₂", curves.sw, curves.krg, Colour::gas, Stroke::dots});
    figure.curves.push_back({"Brine", curves.sw, curves.krw, Colour::water, Stroke::dots});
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
