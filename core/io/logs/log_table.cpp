#include "io/logs/log_table.h"

#include "base/errors.h"
#include "base/text.h"
#include "io/tables/csv.h"

namespace arenite {

void LogTable::add_row(Index line, std::span<const std::string_view> fields) {
    lines.push_back(line);
    words.resize(columns.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const std::string_view field = column < fields.size() ? fields[column] : std::string_view();
        // A laboratory gives its limit for a value that it could not measure, as in "<0.01".
        const std::optional<double> number =
            field_number(field.starts_with('<') ? trimmed(field.substr(1)) : field);
        columns[column].values.push_back(number.value_or(gap));
        words[column] += !number && !field.empty() ? 1 : 0;
    }
}

void LogTable::choose_depth(const std::string& name) {
    if (name.empty()) {
        return;
    }
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(), &LogCurve::name);
    const std::string wanted = lower_case(trimmed(name));
    depth_column =
        std::ranges::find_if(columns,
                             [&](const LogCurve& column) {
                                 return lower_case(column.name) == wanted ||
                                        split_on_any(lower_case(column.name + ' ' + column.unit)) ==
                                            split_on_any(wanted, " ()[],");
                             }) -
        columns.begin();
    if (depth_column == columns.size()) {
        throw InputError("no column has the name {} that {} gives. Its columns are {}", name,
                         Key{"depth_curve"}, listed(names));
    }
}

DepthRank depth_rank(std::string_view name) {
    const std::string lower = lower_case(name);
    const std::vector<std::string_view> words = split_on_any(lower, " _-.()[],");
    const auto says = [&](std::string_view starts) {
        return std::ranges::find_first_of(words, split_on_any(starts),
                                          [](std::string_view word, std::string_view start) {
                                              return word.starts_with(start);
                                          }) != words.end();
    };
    // After a permeability, "md" is its unit.
    const bool measured = std::ranges::contains(words, "md") &&
                          (words.front() == "md" || !says("perm k ck air gas hor vert max"));
    const bool depth = says("dept tdep") || std::ranges::any_of(words, [](std::string_view word) {
                           return word.ends_with("depth");
                       });
    if (says("tvd") || (depth && says("true vert subsea"))) {
        return DepthRank::vertical;
    }
    if (!depth && !measured && !says("mdrkb mdkb")) {
        return DepthRank::none;
    }
    return says("log shifted corr adj match") ? DepthRank::logged
           : says("core orig drill cdep")     ? DepthRank::core
           : measured || says("meas")         ? DepthRank::measured
                                              : DepthRank::plain;
}

} // namespace arenite
