#pragma once

#include "io/tables/csv.h"

namespace arenite {

/// The words of a column's title and of its unit, in lower case.
struct ColumnTitle {
    std::vector<std::string> words;

    /// Whether a word starts with one of `starts`, which blanks part.
    [[nodiscard]] bool says(std::string_view starts) const;
    /// Whether a word is one of `choices`.
    [[nodiscard]] bool is(std::string_view choices) const;
    /// What the whole is in the column's values.
    [[nodiscard]] double whole() const { return says("percent pct") ? 100 : 1; }
};

std::size_t numbers_in(const CsvRow& row);

/// From the last two of the rows above a table's numbers.
std::vector<ColumnTitle> titles_of(std::span<const CsvRow> above, std::size_t width);

} // namespace arenite
