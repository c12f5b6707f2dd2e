#pragma once

#include "base/array3.h"

#include <optional>
#include <ranges>
#include <string>

namespace arenite {

struct CsvRow {
    /// Where the row starts, counted from 1.
    Index line = 0;
    /// Without quotes, the blanks around them, or the empty ones that end the row.
    std::vector<std::string> fields;

    [[nodiscard]] std::string_view field(std::size_t column) const {
        return column < fields.size() ? std::string_view(fields[column]) : std::string_view();
    }
};

inline auto all_fields(const std::vector<CsvRow>& rows) {
    return rows | std::views::transform(&CsvRow::fields) | std::views::join;
}

/// The rows that are not empty, of text as spreadsheets save it: between tabs, semicolons, commas
/// or blanks, whichever of them first splits most lines. Throws InputError, with the line, for a
/// quote that never closes or for a mark that may be for thousands.
std::vector<CsvRow> parse_csv(std::string_view content);

/// With a decimal point or a decimal comma.
std::optional<double> field_number(std::string_view field);

/// Without a byte order mark. Throws InputError for UTF-16 or binary content.
std::string_view require_text(std::string_view content);

/// A field that a spreadsheet shows as these words, and never runs as a formula.
std::string csv_text(std::string_view words);

} // namespace arenite
