#include "base/errors.h"
#include "base/text.h"
#include "io/logs/log_table.h"
#include "io/tables/column_titles.h"

#include <map>
#include <ranges>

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
        std::ranges::contains(split_on_any("% pct percent pu frac fraction dec v/v"), last);
    return {std::string(title), is_unit ? last : ""};
}

/// The last row that names a depth before the first that has a number under that name.
std::pair<std::size_t, std::size_t> find_header(const std::vector<CsvRow>& rows,
                                                const std::string& wanted) {
    std::optional<std::pair<std::size_t, std::size_t>> header;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::vector<std::string>& fields = rows[row].fields;
        const auto depth = std::ranges::max_element(fields, {}, [&](const std::string& title) {
            const std::string name = column_from(title).name;
            return !wanted.empty() && (lower_case(name) == lower_case(wanted) ||
                                       lower_case(title) == lower_case(wanted))
                       ? 99
                       : static_cast<int>(depth_rank(name));
        });
        const bool found = names_depth(column_from(*depth).name) ||
                           (!wanted.empty() && lower_case(*depth).starts_with(lower_case(wanted)));
        if (found && fields.size() > 1 && numbers_in(rows[row]) == 0) {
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
    throw InputError("no row from line 1 on names a depth column, such as Depth, DEPT or MD, and a "
                     "curve. Name it with {}",
                     Key{"depth_curve"});
}

/// Says which depth was taken, or asks if two have the same claim.
void settle_depth(LogTable& table) {
    const DepthRank best = depth_rank(table.columns[table.depth_column].name);
    std::vector<std::string> equals;
    std::vector<std::string> others;
    for (const LogCurve& column : table.columns) {
        if (names_depth(column.name)) {
            (depth_rank(column.name) == best ? equals : others)
                .push_back(column.unit.empty() ? column.name
                                               : text("{} ({})", column.name, column.unit));
        }
    }
    // One depth in two units is no question.
    if (std::ranges::any_of(table.columns, [&](const LogCurve& column) {
            return depth_rank(column.name) == best &&
                   column.name != table.columns[table.depth_column].name &&
                   !metres_in(column.name.substr(column.name.find_last_of("_ ") + 1));
        })) {
        throw InputError("line {} names several depths. Pick one with {}: {}", table.depth_line,
                         Key{"depth_curve"}, listed(equals));
    }
    if (!others.empty()) {
        table.warnings.add("several_depths",
                           text("The depth is {}, and not {}.", equals.front(), listed(others)));
    }
}

/// A laboratory's means and remarks, which stand among or under its rows.
bool is_summary(const CsvRow& row, std::size_t depth_column, bool under_the_table) {
    const std::string label =
        lower_case(*std::ranges::find_if_not(row.fields, &std::string::empty));
    static const auto summaries = split_on_any("average averages avg mean median min minimum max "
                                               "maximum total sum count std stdev deviation");
    const bool sums_up = std::ranges::any_of(split_on_any(label, " .:"), [](std::string_view word) {
        return std::ranges::contains(summaries, word);
    });
    const std::string_view depth = row.field(depth_column);
    const auto starts_with_digit = [](std::string_view words) {
        return words.find_first_of("0123456789") == 0;
    };
    return sums_up || (!field_number(depth) && !starts_with_digit(depth) &&
                       (numbers_in(row) == 0 || (under_the_table && !starts_with_digit(label))));
}

void drop_summaries(std::vector<CsvRow>& rows, LogTable& table) {
    const auto last = std::find_if(rows.rbegin(), rows.rend(), [&](const CsvRow& row) {
        return field_number(row.field(table.depth_column)).has_value();
    });
    std::erase_if(rows, [&, last_line = last != rows.rend() ? last->line : 0](const CsvRow& row) {
        if (row.fields.front().starts_with('#') && row.fields.size() == 1) {
            return true;
        }
        const bool summary = is_summary(row, table.depth_column, row.line > last_line);
        if (summary) {
            table.warnings.add(
                "summary_rows", "Rows of summaries and remarks are left out.",
                text(
                    "line {}, \"{}\"", row.line,
                    single_line(
                        std::ranges::find_if_not(row.fields, &std::string::empty)->substr(0, 30))));
        }
        return summary;
    });
}

/// A well's name may stand only in its first row.
void keep_one_well(std::vector<CsvRow>& rows, const std::string& wanted, LogTable& table) {
    const auto is_well = [](const LogCurve& column) {
        std::string name = lower_case(column.name);
        std::erase_if(name,
                      [](char letter) { return letter == ' ' || letter == '_' || letter == '.'; });
        return std::ranges::contains(
            split_on_any("well wellname wellid wellno wellbore wellborename borehole uwi holeid"),
            name);
    };
    const std::size_t column = std::ranges::find_if(table.columns, is_well) - table.columns.begin();
    std::map<std::string, std::vector<CsvRow>> wells;
    if (column == table.columns.size() || rows.empty()) {
        return;
    }
    for (std::string name; CsvRow& row : rows) {
        name = row.field(column).empty() ? name : row.field(column);
        wells[name].push_back(std::move(row));
    }
    const auto chosen = wells.size() == 1
                            ? wells.begin()
                            : std::ranges::find(wells, lower_case(wanted), [](const auto& well) {
                                  return lower_case(well.first);
                              });
    if (chosen == wells.end() || (wells.size() > 1 && wanted.empty())) {
        std::vector<std::string> names(wells.size());
        std::ranges::transform(wells, names.begin(), [](const auto& well) { return well.first; });
        throw InputError("it holds several wells from line {} on. Pick one with {}: {}",
                         table.depth_line, Key{"well"}, listed(names));
    }
    table.well = chosen->first;
    rows = std::move(chosen->second);
}

/// A spreadsheet saves a cell that is formatted as a percentage with its sign.
void take_percent_signs(std::vector<CsvRow>& rows, LogTable& table) {
    if (std::ranges::none_of(all_fields(rows),
                             [](const std::string& field) { return field.ends_with('%'); })) {
        return;
    }
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        Index plain_line = 0;
        Index percent_line = 0;
        for (CsvRow& row : rows) {
            const std::string_view field = row.field(column);
            if (const std::string bare(
                    field.ends_with('%') ? trimmed(field.substr(0, field.size() - 1)) : "");
                field_number(bare)) {
                row.fields[column] = bare;
                percent_line = row.line;
            } else if (plain_line == 0 && field_number(field) > 0) {
                plain_line = row.line;
            }
        }
        LogCurve& curve = table.columns[column];
        if (percent_line > 0 && plain_line > 0 && !curve.unit.starts_with('%')) {
            throw InputError("{} has a % sign in line {} and none in line {}", curve.name,
                             percent_line, plain_line);
        }
        curve.unit = percent_line > 0 ? "%" : curve.unit;
    }
}

} // namespace

LogTable parse_log_csv(std::string_view content, const std::string& well,
                       const std::string& depth_curve) {
    std::vector<CsvRow> rows = parse_csv(content);
    const auto [header, depth_column] = find_header(rows, depth_curve);
    LogTable table{.depth_column = depth_column, .depth_line = rows[header].line};
    for (const std::string& title : rows[header].fields) {
        table.columns.push_back(column_from(title));
    }
    table.choose_depth(depth_curve);
    if (depth_curve.empty()) {
        settle_depth(table);
    }
    std::size_t row = header + 1;
    if (numbers_in(rows[row]) == 0 ||
        metres_in(without_brackets(rows[row].field(table.depth_column)))) {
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
    rows.erase(rows.begin(), rows.begin() + static_cast<Index>(row));
    drop_summaries(rows, table);
    keep_one_well(rows, well, table);
    take_percent_signs(rows, table);
    table.words.resize(table.columns.size());
    for (const CsvRow& each : rows) {
        if (each.fields.size() > table.columns.size()) {
            throw InputError(
                "line {} has {} fields for {} columns. Do commas mark both decimals and columns?",
                each.line, each.fields.size(), table.columns.size());
        }
        table.add_row(each.line,
                      std::vector<std::string_view>(each.fields.begin(), each.fields.end()));
    }
    return table;
}

} // namespace arenite
