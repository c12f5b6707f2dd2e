#include "io/tables/mercury_file.h"

#include "base/errors.h"
#include "base/text.h"
#include "base/units.h"
#include "io/tables/column_titles.h"

#include <map>

namespace arenite {

namespace {

std::optional<double> pascals_in(const std::string& word) {
    static const std::map<std::string, double> known{{"psi", units::psi},
                                                     {"psia", units::psi},
                                                     {"bar", units::bar},
                                                     {"bara", units::bar},
                                                     {"mpa", units::megapascal},
                                                     {"kpa", 1e3},
                                                     {"pa", 1}};
    const auto found = known.find(lower_case(word));
    return found != known.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<double> pascals_of(const ColumnTitle& column) {
    const auto unit = std::ranges::find_if(
        column.words, [](const std::string& word) { return pascals_in(word).has_value(); });
    return unit != column.words.end() ? pascals_in(*unit) : std::nullopt;
}

/// With no titles to go by, the saturation is the one column that stays within 0 to 1.
std::array<std::size_t, 2> pressure_and_saturation(const std::vector<ColumnTitle>& columns,
                                                   std::span<const CsvRow> rows) {
    std::vector<std::size_t> pressures;
    std::vector<std::size_t> saturations;
    for (std::size_t place = 0; place < columns.size(); ++place) {
        const ColumnTitle& column = columns[place];
        if (pascals_of(column) || column.says("pres injpres pc")) {
            pressures.push_back(place);
        } else if (column.says("sat shg sw snw") && !column.says("incr")) {
            saturations.push_back(place);
        }
    }
    if (columns.size() == 2 && pressures.size() + saturations.size() == 1) {
        const std::size_t pressure = pressures.empty() ? 1 - saturations[0] : pressures[0];
        return {pressure, 1 - pressure};
    }
    if (columns.size() == 2 && pressures.empty() && saturations.empty()) {
        for (const std::size_t place : {0, 1}) {
            const bool exceeds = std::ranges::any_of(
                rows, [&](const CsvRow& row) { return field_number(row.field(place)) > 1.001; });
            (exceeds ? pressures : saturations).push_back(place);
        }
    }
    // Mercury's and the wetting phase's saturations say the same, so the first will do.
    if (pressures.size() != 1 || saturations.empty()) {
        throw InputError("a mercury curve needs one column of pressure and one of saturation, with "
                         "titles such as \"Pressure (psi)\" and \"Saturation (%)\"");
    }
    return {pressures[0], saturations[0]};
}

} // namespace

MercuryCurve parse_mercury(std::string_view content, const std::string& unit) {
    const std::vector<CsvRow> rows = parse_csv(require_text(content));
    const auto first =
        std::ranges::find_if(rows, [](const CsvRow& row) { return numbers_in(row) >= 2; });
    if (first == rows.end()) {
        throw InputError("no row has both a pressure and a saturation");
    }
    const std::vector<ColumnTitle> columns = titles_of({rows.begin(), first}, first->fields.size());
    const auto [pressure, saturation] = pressure_and_saturation(columns, {first, rows.end()});
    const std::optional<double> pascals =
        unit.empty() ? pascals_of(columns[pressure]) : pascals_in(unit);
    if (!pascals) {
        throw InputError("the pressure has no unit. Give one of {} in its title, or with {}",
                         listed({pressure_units.begin(), pressure_units.end()}),
                         Key{"pressure_unit"});
    }
    const double whole = columns[saturation].whole();
    std::vector<std::pair<double, double>> points;
    for (const CsvRow& row : std::span(first, rows.end())) {
        const auto [at, share] =
            std::pair(field_number(row.field(pressure)), field_number(row.field(saturation)));
        if (!at || !share) {
            continue;
        }
        if (*at < 0 || *at > 1e12 || *share < -0.001 * whole || *share > 1.001 * whole) {
            throw InputError("line {} has a pressure of {:g} and a saturation of {:g}. A "
                             "saturation in per cent needs % in its title",
                             row.line, *at, *share);
        }
        points.emplace_back(*at * *pascals, std::clamp(*share / whole, 0.0, 1.0));
    }
    // A table that starts at its highest pressure is only sorted the other way.
    if (const auto top = std::ranges::max_element(points); top != points.begin()) {
        points.erase(top + 1, points.end());
    }
    std::ranges::sort(points);
    if (points.size() < 2 || points.front().second == points.back().second) {
        throw InputError("the saturation does not change with the pressure");
    }
    const bool is_mercury = points.back().second > points.front().second;
    MercuryCurve curve;
    for (const auto& [at, share] : points) {
        curve.pressure_Pa.push_back(at);
        curve.wetting_saturation.push_back(is_mercury ? 1 - share : share);
    }
    return curve;
}

} // namespace arenite
