#include "study/rock/comparison_figures.h"

#include "base/units.h"
#include "study/rock/envelope.h"
#include "study/rock/lab_figures.h"
#include "study/rock/misfits.h"

#include <cmath>

namespace arenite {

namespace {

using Values = std::vector<double>;
using ValuesOf = std::function<Values(const ComparedRock&)>;

/// Adds the generated rocks' band and the real rock's curve. With no name, they are named for the
/// rocks.
void add_curves(Figure& figure, const Comparison& rocks, const Values& places,
                const std::string& name, Colour colour, const ValuesOf& values_of) {
    std::vector<Values> all(rocks.generated.size());
    std::ranges::transform(rocks.generated, all.begin(), values_of);
    if (const Envelope band = envelope_of(all); !all.empty()) {
        figure.curves.push_back({name.empty() ? "Generated" : name, places, band.mean, colour,
                                 Stroke::line, band.lowest, band.highest});
    }
    if (const Values real = rocks.real ? values_of(*rocks.real) : Values(); !real.empty()) {
        Curve curve{name.empty() ? rocks.real_name : name, places, real,
                    name.empty() ? Colour::grey : colour, Stroke::dashed};
        curve.in_legend = name.empty() || all.empty();
        curve.series = curve.in_legend ? "" : rocks.real_name;
        figure.curves.push_back(curve);
    }
}

std::string titled(const std::string& title, double misfit, const char* unit = "") {
    return std::isnan(misfit)
               ? title
               : text("{} · misfit {:.2g}{}", title, misfit < 1e-9 ? 0 : misfit, unit);
}

/// The laboratory is compared with the scan, or without one with the first generated rock.
const FlowCurves& beside_the_lab(const Comparison& rocks, Process process) {
    return (rocks.real && !rocks.real->pore_sizes.radius_m.empty() ? *rocks.real
                                                                   : rocks.generated.at(0))
        .curves(process);
}

ValuesOf column_of(Process process, Values FlowCurves::* column, const Values& sw,
                   double unit = 1) {
    return [=](const ComparedRock& rock) {
        Values values = resampled(rock.curves(process), column, sw);
        std::ranges::transform(values, values.begin(), [&](double value) { return value / unit; });
        return values;
    };
}

} // namespace

Figure s2_figure(const Comparison& rocks) {
    const Values lags = radial_lags_um(
        (rocks.generated.empty() && rocks.real ? *rocks.real : rocks.generated.at(0)).summary);
    Figure figure{titled("S₂", rocks.misfits(Process::drainage).s2), "Lag, µm", "Radial S₂"};
    add_curves(figure, rocks, lags, {}, Colour::water,
               [&](const ComparedRock& rock) { return radial_s2_at(rock.summary, lags); });
    return figure;
}

Figure cell_porosity_figure(const Comparison& rocks) {
    Figure figure{titled("Porosity", rocks.misfits(Process::drainage).cell_porosity),
                  "Wanted porosity", "Achieved porosity"};
    if (!rocks.generated.empty() && !rocks.wanted_porosity.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(rocks.wanted_porosity);
        const Values ends{std::max(lowest - 0.02, 0.0), highest + 0.02};
        figure.curves = {{"Equal", ends, ends, Colour::grey, Stroke::dashed},
                         {"Cells", rocks.wanted_porosity, rocks.generated.front().cell_porosity,
                          Colour::water, Stroke::rings}};
        figure.range = {ends[0], ends[1]};
    }
    return figure;
}

Figure sizes_figure(const Comparison& rocks) {
    const Values radii = rocks.radii_um();
    Figure figure{titled("Sizes", rocks.misfits(Process::drainage).sizes), "Radius, µm",
                  "Share of volume below"};
    figure.range = {0, 1};
    const auto add = [&](SizeDistribution ComparedRock::* sizes, const char* name, Colour colour) {
        add_curves(figure, rocks, radii, name, colour,
                   [&](const ComparedRock& rock) { return rock.volume_below(sizes, radii); });
    };
    add(&ComparedRock::pore_sizes, "Pores", Colour::water);
    add(&ComparedRock::throat_sizes, "Throats", Colour::green);
    return figure;
}

Figure permeability_figure(const Comparison& rocks) {
    const double real = rocks.real ? rocks.real->summary.permeability_m2 / units::millidarcy : gap;
    double highest = std::fmax(real, 1e-3);
    Curve made{"Generated", {}, {}, Colour::water, Stroke::rings};
    for (const ComparedRock& rock : rocks.generated) {
        made.x.push_back(static_cast<double>(made.x.size() + 1));
        made.y.push_back(rock.summary.permeability_m2 / units::millidarcy);
        highest = std::max(highest, made.y.back());
    }
    const double share = rocks.misfits(Process::drainage).permeability;
    Figure figure{std::isfinite(share) ? text("k · difference {:+.1f}%", 100 * share) : "k",
                  "Realisation",
                  "Permeability, mD",
                  {made,
                   {rocks.real_name,
                    {0, static_cast<double>(made.x.size() + 1)},
                    {real, real},
                    Colour::grey,
                    Stroke::dashed}}};
    figure.range = {0, 1.2 * highest};
    return figure;
}

Figure pc_figure(const Comparison& rocks, Process process) {
    const Values sw = even_steps(1, 200);
    Figure figure{titled("Pc", rocks.misfits(process).pc_Pa / 1e3, " kPa"), "Brine saturation",
                  "Pc, kPa"};
    figure.logarithmic = true;
    add_curves(figure, rocks, sw, {}, Colour::water,
               column_of(process, &FlowCurves::pc_Pa, sw, 1e3));
    if (rocks.lab_pc && process == Process::drainage) {
        Curve points{"Laboratory", {}, {}, Colour::purple, Stroke::rings};
        const FlowCurves& own = beside_the_lab(rocks, process);
        for (std::size_t row = 0; row < rocks.lab_pc->sw.size() && !own.sw.empty(); ++row) {
            if (rocks.lab_pc->sw[row] >= own.sw.back()) {
                points.x.push_back(rocks.lab_pc->sw[row]);
                points.y.push_back(rocks.lab_pc->pc_Pa[row] / 1e3);
            }
        }
        figure.curves.push_back(points);
        figure.title += text(" · lab {:.0f}%", 100 * rocks.lab_pc->misfit(own));
    }
    return figure;
}

Figure kr_figure(const Comparison& rocks, Process process, bool logarithmic) {
    const Values sw = even_steps(1, 200);
    Figure figure{titled("kᵣ", rocks.misfits(process).kr), "Brine saturation",
                  "Relative permeability"};
    figure.logarithmic = logarithmic;
    figure.range = {logarithmic ? 1e-4 : 0, 1};
    add_curves(figure, rocks, sw, "CO₂", Colour::gas, column_of(process, &FlowCurves::krg, sw));
    add_curves(figure, rocks, sw, "Brine", Colour::water, column_of(process, &FlowCurves::krw, sw));
    if (add_lab_points(figure, rocks.lab_kr, process)) {
        figure.title +=
            text(" · lab {:.2g}", kr_misfit(beside_the_lab(rocks, process), rocks.lab_kr, process));
    }
    return figure;
}

} // namespace arenite
