#include "base/errors.h"
#include "base/text.h"
#include "io/logs/log_table.h"
#include "io/tables/csv.h"

namespace arenite {

namespace {

std::string without_brackets(std::string_view unit) {
    const auto words = split_on_any(unit, "()[]");
    return std::string(words.empty() ? "" : trimmed(words.front()));
}

/// Parts "Depth (m)", "PHI [%]", "Porosity, %" or "depth_m" into a name and a unit.
LogCurve column_from(std::string_view title) {
    const std::size_t opening = title.find_last_of("([,");
    if (opening > 0 && opening < title.size()) {
        return {std::string(trimmed(title.substr(0, opening))),
                without_brackets(title.substr(opening + 1))};
    }
    const std::size_t joint = title.find_last_of("_ ");
    const std::string last = lower_case(joint < title.size() ? title.substr(joint + 1) : "");
    const bool is_unit =
        (names_depth(title) && metres_in(last)) ||
        std::ranges::count(split_on_any("% pct percent pu frac fraction dec v/v"), last) > 0;
    return {std::string(title), is_unit ? last : ""};
}

bool has_number(const CsvRow& row) {
    return std::ranges::any_of(row.fields,
                               [](const auto& field) { return field_number(field).has_value(); });
}

/// The last row that names a depth before the first that has a number under that name.
std::pair<std::size_t, std::size_t> find_header(const std::vector<CsvRow>& rows) {
    std::optional<std::pair<std::size_t, std::size_t>> header;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::vector<std::string>& fields = rows[row].fields;
        const auto depth = std::ranges::find_if(fields, names_depth);
        if (depth != fields.end() && fields.size() > 1 && !has_number(rows[row])) {
            header = {row, depth - fields.begin()};
        } else if (header && field_number(rows[row].field(header->second))) {
            return *header;
        }
    }
    if (header && header->first + 1 < rows.size()) {
        throw InputError("no depth is a plain number, with neither a unit nor a mark for "
                         "thousands: line {} has \"{}\"",
                         rows.back().line, rows.back().field(header->second).substr(0, 40));
    }
    if (header) {
        throw InputError("no depths follow the header at line {}", rows[header->first].line);
    }
    throw InputError(
        "no row from line 1 on names a depth column, such as Depth, DEPT or MD, and a curve");
}

} // namespace

LogTable parse_log_csv(std::string_view content) {
    const std::vector<CsvRow> rows = parse_csv(content);
    const auto [header, depth_column] = find_header(rows);
    LogTable table{.depth_column = depth_column, .depth_line = rows[header].line};
    for (const std::string& title : rows[header].fields) {
        table.columns.push_back(column_from(title));
    }
    std::size_t row = header + 1;
    if (!has_number(rows[row]) || metres_in(without_brackets(rows[row].field(depth_column)))) {
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const std::string unit = without_brackets(rows[row].field(column));
            table.columns[column].unit = unit.empty() ? table.columns[column].unit : unit;
        }
        ++row;
    }
    // Empty fields take no room in a file, but do in memory.
    if (static_cast<double>(rows.size()) * static_cast<double>(table.columns.size()) >
        1e6 + 16.0 * static_cast<double>(content.size())) {
        throw InputError("the header at line {} has far more columns than the rows fill",
                         table.depth_line);
    }
    for (; row < rows.size(); ++row) {
        const std::vector<std::string_view> fields(rows[row].fields.begin(),
                                                   rows[row].fields.end());
        if (fields.size() > table.columns.size()) {
            throw InputError(
                "line {} has {} fields for {} columns. Do commas mark both decimals and columns?",
                rows[row].line, fields.size(), table.columns.size());
        }
        if (!fields.front().starts_with('#') || fields.size() > 1) {
            table.add_row(rows[row].line, fields);
        }
    }
    return table;
}

} // namespace arenite
