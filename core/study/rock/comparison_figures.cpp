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
        const std::string legend = name.empty()  ? rocks.real_name
                                   : all.empty() ? name
                                                 : name + ", " + lower_case(rocks.real_name);
        figure.curves.push_back(
            {legend, places, real, name.empty() ? Colour::grey : colour, Stroke::dashed});
    }
}

std::string titled(const std::string& title, double misfit, const char* unit = "") {
    return std::isnan(misfit)
               ? title
               : text("{} · misfit {:.2g}{}", title, misfit < 1e-5 ? 0 : misfit, unit);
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
    const Values wanted(rocks.wanted_porosity.values().begin(),
                        rocks.wanted_porosity.values().end());
    if (!rocks.generated.empty() && !wanted.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(wanted);
        const Values ends{std::max(lowest - 0.02, 0.0), highest + 0.02};
        figure.curves = {
            {"Equal", ends, ends, Colour::grey, Stroke::dashed},
            {"Cells", wanted, rocks.generated.front().cell_porosity, Colour::water, Stroke::rings}};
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

Figure trapping_figure(const Comparison& rocks) {
    Figure figure{"Trapping", "Initial CO₂ saturation", "Residual CO₂ saturation"};
    const auto add = [&](const ComparedRock& rock, const std::string& whose, Colour colour,
                         Stroke stroke) {
        if (!rock.trapping.initial.empty()) {
            figure.curves.push_back(
                {whose, rock.trapping.initial, rock.trapping.residual, colour, Stroke::rings});
        }
        if (rock.summary.drainage.sw.empty() || rock.summary.imbibition.sw.empty()) {
            return;
        }
        const EndPoints ends = end_points(rock.summary.drainage, rock.summary.imbibition);
        if (const std::optional<double> land = ends.land_c()) {
            const std::string title = text("Land, C = {:.3g}", *land);
            Curve fit{rock.trapping.initial.empty() ? whose + ": " + title : title,
                      even_steps(ends.largest, 40),
                      {},
                      colour,
                      stroke};
            for (const double initial : fit.x) {
                fit.y.push_back(initial / (1 + *land * initial));
            }
            figure.curves.push_back(fit);
        }
    };
    if (!rocks.generated.empty()) {
        add(rocks.generated.front(), "Generated", Colour::gas, Stroke::line);
    }
    if (rocks.real) {
        add(*rocks.real, rocks.real_name, Colour::grey, Stroke::dashed);
    }
    return figure;
}

std::vector<Figure> profile_figures(const Comparison& rocks) {
    std::vector<Figure> figures;
    for (const Axis axis : all_axes) {
        Figure& figure =
            figures.emplace_back(Figure{text("Porosity along {}", name(axis)),
                                        text("{}, mm", name(axis)), "Porosity of a slice"});
        figure.from_zero = false;
        const auto add = [&](const ComparedRock& rock, const std::string& whose, Colour colour,
                             Stroke stroke) {
            Curve curve{whose, {}, rock.porosity_profile[axis], colour, stroke};
            while (curve.x.size() < curve.y.size()) {
                curve.x.push_back((static_cast<double>(curve.x.size()) + 0.5) *
                                  rock.summary.voxel_m * 1e3);
            }
            if (!curve.y.empty()) {
                figure.curves.push_back(curve);
            }
        };
        if (rocks.real) {
            add(*rocks.real, rocks.real_name, Colour::grey, Stroke::dashed);
        }
        if (rocks.generated.empty()) {
            continue;
        }
        add(rocks.generated.front(), "Generated", Colour::water, Stroke::line);
        Curve wanted{"Wanted", {}, {}, Colour::gas};
        const double cell_mm = cell_voxels * rocks.generated.front().summary.voxel_m * 1e3;
        for (const double mean : layer_means(rocks.wanted_porosity, axis)) {
            const double from = wanted.x.empty() ? 0 : wanted.x.back();
            wanted.x.insert(wanted.x.end(), {from, from + cell_mm});
            wanted.y.insert(wanted.y.end(), {mean, mean});
        }
        if (!wanted.x.empty()) {
            figure.curves.push_back(wanted);
        }
    }
    return figures;
}

} // namespace arenite
