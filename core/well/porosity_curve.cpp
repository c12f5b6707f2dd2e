#include "well/porosity_curve.h"

#include "base/curves.h"
#include "base/errors.h"
#include "base/text.h"

#include <cmath>

namespace arenite {

namespace {

enum class Unit : std::uint8_t { none, percent, fraction, density, other };

Unit unit_named(std::string_view name) {
    // What it is a share of may follow, as in "% BV".
    std::string word = lower_case(trimmed(name));
    word = word.substr(0, word.ends_with(" bv") || word.ends_with(" pv") || word.ends_with(" vol")
                              ? word.find(' ')
                              : word.size());
    const auto among = [&](std::string_view words) {
        return std::ranges::contains(split_on_any(words), word);
    };
    return word.empty() || among("_ - none unitless unknown") ? Unit::none
           : among("% pu p.u. p.u pct perc percent percentage %v/v vol% lspu sspu lpu spu dpu %bv")
               ? Unit::percent
           : among("v/v vol/vol dec deci decp decimal frac frac. fraction m3/m3 ft3/ft3 cfcf cf/cf "
                   "cm3/cm3 v/v_decimal")
               ? Unit::fraction
           : among("g/cc g/cm3 g/c3 gm/cc gr/cc g/cm³ gcc k/m3 kg/m3 kg/m³") ? Unit::density
                                                                             : Unit::other;
}

std::string names_of(const WellLog& log, std::optional<CurveKind> kind = {}) {
    std::vector<std::string> names;
    for (const LogCurve& curve : log.curves) {
        if (!kind || kind_of(curve) == kind) {
            names.push_back(curve.name);
        }
    }
    return names.empty() ? "none" : listed(names);
}

const LogCurve& default_curve(const WellLog& log) {
    if (const LogCurve* own = interpreted_porosity(log)) {
        return *own;
    }
    for (const CurveKind kind : {CurveKind::porosity, CurveKind::density}) {
        const Index found = std::ranges::count(log.curves, kind, kind_of);
        if (found == 1) {
            return *std::ranges::find(log.curves, kind, kind_of);
        }
        if (found > 1) {
            throw InputError("Pick one curve with {}: {}.", Key{"curve"}, names_of(log, kind));
        }
    }
    throw InputError("No curve is a known porosity or density. Pick one with {}: {}.", Key{"curve"},
                     names_of(log));
}

/// What a porosity of 1 is in the curve's values. A fraction's middle values stay under 0.7, and
/// those of a percentage, in all but the tightest rock, over 1.5.
double porosity_scale(const LogCurve& curve, Unit unit, std::span<const double> sorted,
                      Warnings& warnings) {
    const double middle = quantile(sorted, 0.5);
    const double high = quantile(sorted, 0.9);
    const bool like_percent = middle > 1.5 && middle <= 70;
    if (unit == Unit::percent && (high > 1 || high <= 0)) {
        return 100;
    }
    if (unit == Unit::fraction && middle <= 1) {
        return 1;
    }
    if (unit != Unit::percent && (like_percent || (middle <= 0.7 && high <= 1))) {
        warnings.add("porosity_unit_inferred",
                     text("{}{}, and is read as {} as its median is {:g}.", curve.name,
                          unit == Unit::none ? " has no unit" : " is labelled " + curve.unit,
                          like_percent ? "a percentage" : "a fraction", middle));
        return like_percent ? 100 : 1;
    }
    throw InputError("It is not clear whether {} is a fraction or a percentage: it has {} and a "
                     "median of {:g}. Give {} fraction or {} percent.",
                     curve.name, unit == Unit::none ? "no unit" : "the unit " + curve.unit, middle,
                     Key{"unit"}, Key{"unit"});
}

} // namespace

Parameters parameters(PorosityChoice& choice) {
    return {
        Parameter(&choice.curve, "curve", "Curve",
                  "The porosity curve, or a density curve from which porosity is computed, in any "
                  "letter case.")
            .otherwise("PHIT, PHIE or the only one"),
        Parameter(&choice.unit, "unit", "Unit",
                  "The curve's unit, if the file's is missing or wrong: fraction, percent or g/cc.")
            .otherwise("As in the file"),
        Parameter(&choice.matrix_density_g_cm3, "matrix_density_g_cm3", "Matrix",
                  "The density of the grains, for density porosity.")
            .in("g/cm³")
            .from(0.1, 10, 0.01)
            .spelt("--matrix-density"),
        Parameter(&choice.fluid_density_g_cm3, "fluid_density_g_cm3", "Fluid",
                  "The density of the pore fluid, for density porosity.")
            .in("g/cm³")
            .from(0, 10, 0.01)
            .spelt("--fluid-density")};
}

CurveKind kind_of(const LogCurve& curve) {
    const std::string name = lower_case(curve.name);
    const auto starts_with_any = [&](std::string_view starts) {
        return std::ranges::any_of(split_on_any(starts),
                                   [&](auto start) { return name.starts_with(start); });
    };
    const Unit unit = unit_named(curve.unit);
    const bool porous =
        name.find("phi") < name.size() || name.find("por") < name.size() ||
        starts_with_any("nph dph sph tnph cnc cnl tcmr nprl dprl htnp npls npss dpls dpss") ||
        name == "neu";
    if (porous && unit != Unit::other && unit != Unit::density) {
        return CurveKind::porosity;
    }
    return starts_with_any("rhob rhoz den zden bulk") &&
                   (unit == Unit::density || unit == Unit::none)
               ? CurveKind::density
               : CurveKind::other;
}

const LogCurve* interpreted_porosity(const WellLog& log) {
    for (const char* name : {"phit", "phie"}) {
        const auto found = std::ranges::find(
            log.curves, name, [](const LogCurve& curve) { return lower_case(curve.name); });
        if (found != log.curves.end() && kind_of(*found) == CurveKind::porosity) {
            return &*found;
        }
    }
    return nullptr;
}

const LogCurve& find_curve(const WellLog& log, std::string_view name) {
    const std::string wanted = lower_case(trimmed(name));
    for (const bool exactly : {true, false}) {
        const auto matches = [&](const LogCurve& curve) {
            const std::string own = lower_case(curve.name);
            const std::string unit = lower_case(curve.unit);
            return exactly
                       ? own == wanted
                       : own == text("{}_{}", wanted, unit) || own == text("{} {}", wanted, unit) ||
                             split_on_any(wanted, " ()[],") ==
                                 split_on_any(text("{} {}", own, unit));
        };
        if (std::ranges::count_if(log.curves, matches) == 1) {
            return *std::ranges::find_if(log.curves, matches);
        }
    }
    throw InputError("The log has no curve of numbers named {}. Its curves are: {}.", name,
                     names_of(log));
}

PorosityLog porosity_log(const WellLog& log, const PorosityChoice& choice) {
    const LogCurve& curve =
        choice.curve.empty() ? default_curve(log) : find_curve(log, choice.curve);
    const Unit unit = unit_named(choice.unit.empty() ? curve.unit : choice.unit);
    if (unit == Unit::other) {
        throw InputError("{} is in {}, which is no unit of porosity or density. Give {} fraction "
                         "or percent, or pick a porosity curve: {}.",
                         curve.name, choice.unit.empty() ? curve.unit : choice.unit, Key{"unit"},
                         names_of(log, CurveKind::porosity));
    }
    PorosityLog result{curve.name, log.depth_m, curve.values,
                       unit == Unit::density ||
                           (unit == Unit::none && kind_of(curve) == CurveKind::density)};
    const std::vector<double> sorted = curve.sorted_values();
    if (sorted.empty()) {
        result.warnings.add("empty_curve", curve.name + " is all gaps.");
        return result;
    }
    double zero = 0;
    double scale = unit == Unit::percent ? 100 : 1;
    if (result.from_density) {
        const double matrix = choice.matrix_density_g_cm3;
        const double fluid = choice.fluid_density_g_cm3;
        const bool plausible = fluid >= 0 && fluid + 0.1 < matrix && matrix < 10;
        if (!plausible) {
            throw InputError(
                "The densities are in g/cm³, and the matrix's must exceed the fluid's.");
        }
        // No rock is near 100 in either g/cm³ or kg/m³.
        const double per_g_cm3 = quantile(sorted, 0.5) > 100 ? 1000 : 1;
        zero = matrix * per_g_cm3;
        scale = (fluid - matrix) * per_g_cm3;
        result.warnings.add(
            "density_porosity",
            text("Porosity is computed from {}, with a matrix of {:g} and a fluid of {:g} g/cm³.",
                 curve.name, matrix, fluid));
    } else if (choice.unit.empty() || unit == Unit::none) {
        scale = porosity_scale(curve, unit, sorted, result.warnings);
    }
    Index flagged = 0;
    for (std::size_t sample = 0; sample < result.porosity.size(); ++sample) {
        result.porosity[sample] = (result.porosity[sample] - zero) / scale;
        flagged += result.is_flagged(sample) ? 1 : 0;
    }
    if (flagged > 0) {
        result.warnings.add("flagged_porosity",
                            text("Values of {} below 0 or above 100% are kept and flagged: {}.",
                                 curve.name, flagged));
    }
    return result;
}

} // namespace arenite
