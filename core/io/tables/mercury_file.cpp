#include "io/tables/mercury_file.h"

#include "base/errors.h"
#include "base/text.h"
#include "base/units.h"
#include "io/tables/csv.h"

#include <map>

namespace arenite {

namespace {

struct MercuryColumn {
    /// The words of its title and of its row of units, in lower case.
    std::vector<std::string> words;

    [[nodiscard]] bool says(std::string_view starts) const {
        return std::ranges::any_of(split_on_any(starts), [&](std::string_view start) {
            return std::ranges::any_of(
                words, [&](const std::string& word) { return word.starts_with(start); });
        });
    }
};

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

std::optional<double> pascals_of(const MercuryColumn& column) {
    const auto unit = std::ranges::find_if(
        column.words, [](const std::string& word) { return pascals_in(word).has_value(); });
    return unit != column.words.end() ? pascals_in(*unit) : std::nullopt;
}

std::size_t numbers_in(const CsvRow& row) {
    return std::ranges::count_if(row.fields,
                                 [](const auto& field) { return field_number(field).has_value(); });
}

/// The titles are the two rows above the first that has two numbers.
std::vector<MercuryColumn> titles_of(std::span<const CsvRow> above, std::size_t width) {
    std::vector<MercuryColumn> columns(width);
    for (const CsvRow& row : above.last(std::min<std::size_t>(above.size(), 2))) {
        for (std::size_t column = 0; column < width && row.fields.size() > 1; ++column) {
            std::string title = lower_case(row.field(column));
            if (title.find('%') < title.size()) {
                title += " percent";
            }
            for (const std::string_view word : split_on_any(title, " _()[],/%")) {
                columns[column].words.emplace_back(word);
            }
        }
    }
    return columns;
}

/// With no titles to go by, the saturation is the one column that stays within 0 to 1.
std::array<std::size_t, 2> pressure_and_saturation(const std::vector<MercuryColumn>& columns,
                                                   std::span<const CsvRow> rows) {
    std::vector<std::size_t> pressures;
    std::vector<std::size_t> saturations;
    for (std::size_t place = 0; place < columns.size(); ++place) {
        const MercuryColumn& column = columns[place];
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
    const std::vector<MercuryColumn> columns =
        titles_of({rows.begin(), first}, first->fields.size());
    const auto [pressure, saturation] = pressure_and_saturation(columns, {first, rows.end()});
    const std::optional<double> pascals =
        unit.empty() ? pascals_of(columns[pressure]) : pascals_in(unit);
    if (!pascals) {
        throw InputError("the pressure has no unit. Give one of {} in its title, or with {}",
                         listed({pressure_units.begin(), pressure_units.end()}),
                         Key{"mercury_unit"});
    }
    const double whole = columns[saturation].says("percent pct") ? 100 : 1;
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

MercuryCurve read_mercury(const Path& path, const std::string& unit) {
    const std::string content = read_file(path, 10'000'000);
    try {
        return parse_mercury(content, unit);
    } catch (const InputError& error) {
        throw InputError("{}: {}.", path, error.what());
    }
}

} // namespace arenite
