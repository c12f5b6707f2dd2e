#include "study/well/log_figures.h"

namespace arenite {

Figure shale_track(const WellLog& log, const Conditioning& conditioning,
                   const std::vector<double>& depths) {
    Figure track{"No shale curve"};
    if (!conditioning.shale_curve.empty()) {
        const LogCurve& curve = find_curve(log, conditioning.shale_curve);
        track.title = curve.name + (curve.unit.empty() ? "" : ", " + curve.unit);
        track.curves = {
            {{}, curve.values, depths, Colour::green},
            {"Cut-off",
             {conditioning.shale_cutoff.value_or(gap), conditioning.shale_cutoff.value_or(gap)},
             {depths.front(), depths.back()},
             Colour::grey,
             Stroke::dashed}};
    }
    return track;
}

Figure porosity_track(const ConditionedLog& well, const std::vector<Tie>& ties) {
    Curve reservoir{"Reservoir", {}, well.log.depth_m, Colour::water};
    for (std::size_t sample = 0; sample < well.status.size(); ++sample) {
        reservoir.x.push_back(well.status[sample] == SampleStatus::reservoir
                                  ? well.calibration.resolved(well.log.porosity[sample])
                                  : gap);
    }
    Curve tied{ties.empty() ? "" : "Plugs, scans", {}, {}, Colour::gas, Stroke::rings};
    for (const Tie& tie : ties) {
        tied.x.push_back(tie.porosity);
        tied.y.push_back(tie.depth_m);
    }
    return {.title = well.log.curve,
            .curves = {{"Log", well.log.porosity, well.log.depth_m, Colour::grey}, reservoir, tied},
            .range = {{0, 0.5}}};
}

Figure permeability_track(const WellLog& permeability) {
    const auto values = [&](const char* name) {
        const auto found = std::ranges::find(permeability.curves, name, &LogCurve::name);
        return found != permeability.curves.end() ? found->values
                                                  : std::vector(permeability.depth_m.size(), gap);
    };
    const Curve median{{},           values("PERM"),     permeability.depth_m, Colour::water,
                       Stroke::line, values("PERM_P10"), values("PERM_P90")};
    Curve beyond{{}, median.x, median.y, Colour::gas, Stroke::dots};
    const std::vector<double> extrapolated = values("EXTRAP");
    for (std::size_t sample = 0; sample < beyond.x.size(); ++sample) {
        beyond.x[sample] = extrapolated[sample] == 1 ? beyond.x[sample] : gap;
    }
    beyond.name = std::ranges::count(extrapolated, 1.0) > 0 ? "Extrapolated" : "";
    return {.title = "kₕ, P10 to P90", .curves = {median, beyond}, .logarithmic = true};
}

} // namespace arenite
