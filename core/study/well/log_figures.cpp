#include "study/well/log_figures.h"

#include "base/curves.h"

namespace arenite {

namespace {

Curve plug_points(const Conditioning& conditioning, double Plug::* measure) {
    Curve points{{}, {}, {}, Colour::gas, Stroke::dots};
    for (const Plug& plug : conditioning.plugs) {
        if (!std::isnan(plug.*measure)) {
            points.name = "Plugs";
            points.x.push_back(plug.*measure);
            points.y.push_back(plug.depth_m + conditioning.plug_shift_m);
        }
    }
    return points;
}

/// The next round number above 98% of the values and `at_least`.
double round_end(const std::vector<double>& values, double at_least) {
    const std::vector<double> sorted = LogCurve{.name = {}, .values = values}.sorted_values();
    const double high =
        1.05 * std::max({sorted.empty() ? 0 : quantile(sorted, 0.98), at_least, 1e-9});
    const double decade = std::pow(10, std::floor(std::log10(high)));
    const double step = high < 3 * decade ? decade / 2 : decade;
    return step * std::ceil(high / step);
}

} // namespace

std::vector<double> values_of(const WellLog& log, std::string_view name) {
    const auto found = std::ranges::find(log.curves, name, &LogCurve::name);
    return found != log.curves.end() ? found->values : std::vector(log.depth_m.size(), gap);
}

std::pair<double, double> decades_around(const std::vector<std::vector<double>>& lists) {
    std::vector<double> sorted;
    for (const std::vector<double>& list : lists) {
        std::ranges::copy_if(list, std::back_inserter(sorted),
                             [](double value) { return value > 0; });
    }
    if (sorted.empty()) {
        return {1, 1000};
    }
    std::ranges::sort(sorted);
    const double last = std::ceil(std::log10(quantile(sorted, 0.995)));
    return {std::pow(
                10, std::clamp(std::floor(std::log10(quantile(sorted, 0.01))), last - 7, last - 1)),
            std::pow(10, last)};
}

Figure shale_track(const WellLog& log, const Conditioning& conditioning,
                   const std::vector<double>& depths) {
    Figure track{"No shale curve"};
    if (!conditioning.shale_curve.empty()) {
        const LogCurve& curve = find_curve(log, conditioning.shale_curve);
        const double cutoff = conditioning.shale_cutoff.value_or(gap);
        track.title = curve.name + (curve.unit.empty() ? "" : ", " + curve.unit);
        track.curves = {{{}, curve.values, depths, Colour::green},
                        {"Cut-off",
                         {cutoff, cutoff},
                         {depths.front(), depths.back()},
                         Colour::grey,
                         Stroke::dashed}};
        const std::vector<double> sorted = curve.sorted_values();
        track.range = {sorted.empty() ? 0 : std::min(quantile(sorted, 0.02), 0.0),
                       round_end(curve.values, conditioning.shale_cutoff.value_or(0))};
    }
    return track;
}

Figure porosity_track(const ConditionedLog& well, const Conditioning& conditioning) {
    Curve reservoir{"Reservoir", {}, well.log.depth_m, Colour::water};
    for (std::size_t sample = 0; sample < well.status.size(); ++sample) {
        reservoir.x.push_back(
            well.status[sample] == SampleStatus::reservoir ? well.total_porosity(sample) : gap);
    }
    Curve tied{conditioning.ties.empty() ? "" : "Ties", {}, {}, Colour::purple, Stroke::rings};
    for (const Tie& tie : conditioning.ties) {
        tied.x.push_back(tie.porosity);
        tied.y.push_back(tie.depth_m);
    }
    const Curve plugs = plug_points(conditioning, &Plug::porosity);
    return {.title = well.log.curve,
            .curves = {{"Log", well.log.porosity, well.log.depth_m, Colour::grey},
                       reservoir,
                       plugs,
                       tied},
            .range = {
                {0, std::min(std::max(round_end(reservoir.x, 0.25), round_end(plugs.x, 0)), 1.0)}}};
}

Figure permeability_track(const WellLog& permeability, const Conditioning& conditioning) {
    const Curve median{{},
                       values_of(permeability, "PERM"),
                       permeability.depth_m,
                       Colour::water,
                       Stroke::line,
                       values_of(permeability, "PERM_P10"),
                       values_of(permeability, "PERM_P90")};
    const Curve plugs = plug_points(conditioning, &Plug::kh_mD);
    return {.title = permeability.depth_m.empty() ? "Run the study" : "kₕ, P10 to P90",
            .curves = {median, plugs},
            .logarithmic = true,
            .range = decades_around({median.low, median.high, plugs.x})};
}

} // namespace arenite
