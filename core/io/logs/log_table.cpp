#include "io/logs/log_table.h"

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

bool names_depth(std::string_view name) {
    const std::string lower = lower_case(name);
    return std::ranges::any_of(split_on_any(lower, " _-.([,"), [](std::string_view word) {
        return word.starts_with("dept") || word.ends_with("depth") || word == "md" ||
               word.starts_with("tvd") || word == "tdep";
    });
}

} // namespace arenite
