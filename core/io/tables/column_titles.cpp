#include "io/tables/column_titles.h"

#include "base/text.h"

#include <algorithm>

namespace arenite {

bool ColumnTitle::says(std::string_view starts) const {
    return std::ranges::any_of(split_on_any(starts), [&](std::string_view start) {
        return std::ranges::any_of(
            words, [&](const std::string& word) { return word.starts_with(start); });
    });
}

bool ColumnTitle::is(std::string_view choices) const {
    return std::ranges::find_first_of(words, split_on_any(choices)) != words.end();
}

std::size_t numbers_in(const CsvRow& row) {
    return std::ranges::count_if(row.fields,
                                 [](const auto& field) { return field_number(field).has_value(); });
}

std::vector<ColumnTitle> titles_of(std::span<const CsvRow> above, std::size_t width) {
    std::vector<ColumnTitle> columns(width);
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

} // namespace arenite
