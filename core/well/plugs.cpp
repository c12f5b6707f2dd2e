#include "well/plugs.h"

#include "base/curves.h"
#include "base/fields.h"
#include "base/units.h"
#include "well/porosity_curve.h"

namespace arenite {

namespace {

std::optional<double> millidarcies_in(std::string_view unit) {
    static const std::map<std::string, double> known{{"md", 1},
                                                     {"millidarcy", 1},
                                                     {"mdarcy", 1},
                                                     {"d", 1e3},
                                                     {"darcy", 1e3},
                                                     {"ud", 1e-3},
                                                     {"µd", 1e-3},
                                                     {"nd", 1e-6},
                                                     {"um2", 1e-12 / units::millidarcy},
                                                     {"µm²", 1e-12 / units::millidarcy},
                                                     {"m2", 1 / units::millidarcy},
                                                     {"m²", 1 / units::millidarcy},
                                                     {"m^2", 1 / units::millidarcy}};
    const auto found = known.find(lower_case(trimmed(unit)));
    return found != known.end() ? std::optional(found->second) : std::nullopt;
}

bool has_word(const LogCurve& curve, std::string_view choices) {
    const std::string name = lower_case(curve.name);
    const std::vector<std::string_view> words = split_on_any(name, " _-.");
    return std::ranges::find_first_of(words, split_on_any(choices)) != words.end();
}

bool is_permeability(const LogCurve& curve) {
    const std::string name = lower_case(curve.name);
    return millidarcies_in(curve.unit) ||
           (curve.unit.empty() && (name.find("perm") < name.size() || name.starts_with("ckh") ||
                                   name.starts_with("ckv") ||
                                   has_word(curve, "k kh kv kair kgas kl kinf kmax klink md")));
}

bool is_vertical(const LogCurve& curve) {
    const std::string name = lower_case(curve.name);
    return name.find("vert") < name.size() || name.starts_with("ckv") || name.ends_with("porv") ||
           has_word(curve, "v kv permv");
}

/// Of a laboratory's twin columns, that with Klinkenberg's correction holds for a liquid.
bool is_for_liquid(const LogCurve& curve) {
    return lower_case(curve.name).find("klink") < curve.name.size() ||
           has_word(curve, "ckhl ckvl kl kinf liquid");
}

using Curves = std::vector<const LogCurve*>;

Curves those(const WellLog& table, const std::function<bool(const LogCurve&)>& fits) {
    Curves found;
    for (const LogCurve& curve : table.curves) {
        if (fits(curve)) {
            found.push_back(&curve);
        }
    }
    return found;
}

Curves preferring(Curves curves, const std::function<bool(const LogCurve&)>& better) {
    if (std::ranges::any_of(curves, [&](const LogCurve* curve) { return better(*curve); })) {
        std::erase_if(curves, [&](const LogCurve* curve) { return !better(*curve); });
    }
    return curves;
}

const LogCurve* chosen(const WellLog& table, const std::string& name, const Curves& candidates,
                       Key key) {
    if (!name.empty()) {
        return lower_case(name) == no_column ? nullptr : &find_curve(table, name);
    }
    if (candidates.size() > 1) {
        std::vector<std::string> names(candidates.size());
        std::ranges::transform(candidates, names.begin(), &LogCurve::name);
        throw InputError("Pick one column with {}: {}, or {}.", key, listed(names), no_column);
    }
    return candidates.empty() ? nullptr : candidates.front();
}

std::vector<double> permeabilities(const LogCurve& curve, const std::string& given,
                                   Warnings& warnings) {
    const std::string& unit = given.empty() ? curve.unit : given;
    const std::optional<double> factor = unit.empty() ? 1 : millidarcies_in(unit);
    if (!factor) {
        throw InputError("{} is in {}, which is no unit of permeability. Give {} mD, D or m2.",
                         curve.name, unit, Key{"plug_k_unit"});
    }
    const std::vector<double> sorted = curve.sorted_values();
    const auto least = std::ranges::upper_bound(sorted, 0.0);
    // From a shale's nanodarcy to a gravel's thousand darcies.
    if (least != sorted.end() && (sorted.back() * *factor < 1e-7 || *least * *factor > 1e6)) {
        throw InputError("The values of {} are no permeabilities in {}. Give their unit with {}.",
                         curve.name, unit.empty() ? "mD" : unit, Key{"plug_k_unit"});
    }
    if (unit.empty() && !has_word(curve, "md")) {
        warnings.add("permeability_unit_assumed", curve.name + " has no unit, and is read as mD.");
    }
    // A zero is below what the laboratory can measure. To drop it would flatter the rock.
    std::vector<double> values = curve.values;
    for (double& k : values) {
        k = k >= 0 && least != sorted.end() ? std::max(k, *least) * *factor : gap;
    }
    return values;
}

std::vector<double> fractions(const WellLog& table, const PorosityChoice& choice,
                              Warnings& warnings) {
    PorosityLog read = porosity_log(table, choice);
    warnings.add(read.warnings);
    for (std::size_t row = 0; row < read.porosity.size(); ++row) {
        read.porosity[row] = read.is_flagged(row) ? gap : read.porosity[row];
    }
    return std::move(read.porosity);
}

/// No saturation is over 1, and no whole core is under 1.5%.
std::vector<double> saturations(const LogCurve& curve) {
    const std::vector<double> sorted = curve.sorted_values();
    const double whole = !sorted.empty() && quantile(sorted, 0.5) > 1.5 ? 100 : 1;
    std::vector<double> values = curve.values;
    for (double& sw : values) {
        sw = sw > 0 && sw <= whole ? sw / whole : gap;
    }
    return values;
}

} // namespace

void fields(Fields& field, Plug& plug) {
    field.needed("depth_m", plug.depth_m);
    for (const auto& [key, value] : {std::pair("porosity", &plug.porosity),
                                     {"kh_mD", &plug.kh_mD},
                                     {"kv_mD", &plug.kv_mD},
                                     {"sw", &plug.sw}}) {
        if (field.reading() || !std::isnan(*value)) {
            field(key, *value);
        }
    }
}

Parameters parameters(PlugColumns& columns) {
    const auto column = [](std::string& name, const char* key, const char* label,
                           const char* holds) {
        return Parameter(&name, key, label,
                         text("The plugs' column of {}, or {}.", holds, no_column))
            .otherwise("By its title");
    };
    return {column(columns.porosity, "plug_curve", "Porosity", "total porosity"),
            Parameter(&columns.porosity_unit, "plug_unit", "Porosity in",
                      "The unit of that column, in place of the file's: fraction or percent.")
                .otherwise("As in the file"),
            column(columns.kh, "plug_k_curve", "Horizontal k", "horizontal permeability"),
            column(columns.kv, "plug_kv_curve", "Vertical k", "vertical permeability"),
            Parameter(&columns.k_unit, "plug_k_unit", "k in",
                      "The unit of those two columns, in place of the file's: mD, D or m2.")
                .otherwise("As in the file, or mD"),
            column(columns.sw, "plug_sw_curve", "Saturation", "water saturation")};
}

PlugColumns columns_in(const WellLog& table, PlugColumns columns) {
    const auto permeability = [&](bool vertical) {
        return preferring(those(table,
                                [=](const LogCurve& curve) {
                                    return is_permeability(curve) && is_vertical(curve) == vertical;
                                }),
                          is_for_liquid);
    };
    const LogCurve* kh = chosen(table, columns.kh, permeability(false), Key{"plug_k_curve"});
    Curves twins = kh != nullptr ? permeability(true) : Curves();
    if (kh != nullptr) { // a gas permeability has no ratio to a liquid's
        std::erase_if(twins, [&](const LogCurve* curve) {
            return curve == kh || is_for_liquid(*curve) != is_for_liquid(*kh);
        });
    }
    const LogCurve* kv = chosen(table, columns.kv, twins, Key{"plug_kv_curve"});
    const Curves porous = preferring(
        those(table, [](const LogCurve& curve) { return kind_of(curve) == CurveKind::porosity; }),
        std::not_fn(is_vertical));
    const LogCurve* porosity = chosen(table, columns.porosity, porous, Key{"plug_curve"});
    const LogCurve* sw = chosen(
        table, columns.sw,
        preferring(
            those(table, [](const LogCurve& curve) { return has_word(curve, "sw swi swirr csw"); }),
            [](const LogCurve& curve) { return has_word(curve, "swi swirr"); }),
        Key{"plug_sw_curve"});
    for (const auto& [name, curve] : {std::pair(&columns.porosity, porosity),
                                      {&columns.kh, kh},
                                      {&columns.kv, kv},
                                      {&columns.sw, sw}}) {
        *name = curve != nullptr ? curve->name : no_column;
    }
    return columns;
}

std::vector<Plug> plugs_from(const WellLog& table, const PlugColumns& asked, Warnings& warnings) {
    const PlugColumns columns = columns_in(table, asked);
    const auto named = [&](const std::string& name) { return chosen(table, name, {}, {}); };
    const auto [porosity, kh, kv, sw] = std::array{named(columns.porosity), named(columns.kh),
                                                   named(columns.kv), named(columns.sw)};
    if (porosity == nullptr && kh == nullptr) {
        std::vector<std::string> names(table.curves.size());
        std::ranges::transform(table.curves, names.begin(), &LogCurve::name);
        throw InputError(
            "No column is a known porosity or permeability. Pick one with {} or {}: {}.",
            Key{"plug_curve"}, Key{"plug_k_curve"}, listed(names));
    }
    const std::vector<double> none(table.depth_m.size(), gap);
    const std::array values{
        porosity != nullptr ? fractions(table, {porosity->name, columns.porosity_unit}, warnings)
                            : none,
        kh != nullptr ? permeabilities(*kh, columns.k_unit, warnings) : none,
        kv != nullptr ? permeabilities(*kv, columns.k_unit, warnings) : none,
        sw != nullptr ? saturations(*sw) : none};
    std::vector<Plug> plugs;
    for (std::size_t row = 0; row < table.depth_m.size(); ++row) {
        if (std::ranges::any_of(values,
                                [&](const auto& column) { return !std::isnan(column[row]); })) {
            plugs.push_back({table.depth_m[row], values[0][row], values[1][row], values[2][row],
                             values[3][row]});
        }
    }
    return plugs;
}

} // namespace arenite
