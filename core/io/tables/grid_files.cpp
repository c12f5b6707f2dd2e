#include "io/tables/grid_files.h"

#include "base/npy.h"
#include "base/text.h"
#include "base/well_log.h"
#include "io/tables/csv.h"
#include "io/tables/tables.h"

#include <cmath>

namespace arenite {

namespace {

bool is_csv(const Path& path) {
    if (extension_of(path) != ".csv" && extension_of(path) != ".npy") {
        throw InputError("The name of a grid must end in .npy or .csv, unlike {}.", path);
    }
    return extension_of(path) == ".csv";
}

/// The first column whose title starts with one of `names`, or else one past the last.
std::size_t column_named(const CsvRow& row, std::string_view names) {
    const auto matches = [&](const std::string& title) {
        const std::string lower = lower_case(title);
        const auto words = split_on_any(lower, " _([,");
        return !words.empty() && std::ranges::count(split_on_any(names), words.front()) > 0;
    };
    return std::ranges::find_if(row.fields, matches) - row.fields.begin();
}

double number_in(const CsvRow& row, std::size_t column) {
    if (const auto number = field_number(row.field(column))) {
        return *number;
    }
    throw InputError("field {} of line {} is not a number", column + 1, row.line);
}

} // namespace

PorosityGrid parse_grid_csv(std::string_view content) {
    constexpr std::string_view porosity_names = "porosity poro phi";
    const std::vector<CsvRow> rows = parse_csv(content);
    const auto header = std::ranges::find_if(rows, [&](const CsvRow& row) {
        return std::max({column_named(row, "z"), column_named(row, "y"), column_named(row, "x"),
                         column_named(row, porosity_names)}) < row.fields.size();
    });
    if (header == rows.end() || header + 1 == rows.end()) {
        throw InputError("it needs a header of z, y, x and porosity, and then a row for each cell");
    }
    const Zyx<std::size_t> columns{column_named(*header, "z"), column_named(*header, "y"),
                                   column_named(*header, "x")};
    const std::size_t values = column_named(*header, porosity_names);
    const bool units_row = header + 2 != rows.end() && !field_number(header[1].field(columns.z)) &&
                           !field_number(header[1].field(values));
    const std::string unit =
        lower_case(text("{}{}", header->fields[values], units_row ? header[1].field(values) : ""));
    const bool percent = unit.find('%') < unit.size() || unit.find("percent") < unit.size();
    const std::span cells(header + (units_row ? 2 : 1), rows.end());

    std::vector<Point> places;
    Shape shape;
    for (const CsvRow& row : cells) {
        if (row.fields.size() > header->fields.size()) {
            throw InputError("line {} has more fields than the header", row.line);
        }
        Point& at = places.emplace_back();
        for (const Axis axis : all_axes) {
            const double place = number_in(row, columns[axis]);
            if (place < 0 || place > 1e6 || place != std::floor(place)) {
                throw InputError("line {} has {:g} for {}, which counts cells from 0", row.line,
                                 place, name(axis));
            }
            at[axis] = static_cast<Index>(place);
            shape[axis] = std::max(shape[axis], at[axis] + 1);
        }
    }
    if (count(shape) > std::ssize(cells)) {
        throw InputError("it has {} rows for {} cells, which are counted from 0", cells.size(),
                         shape);
    }
    PorosityGrid grid(shape, gap);
    for (std::size_t row = 0; row < cells.size(); ++row) {
        if (!std::isnan(grid[places[row]])) {
            throw InputError("line {} repeats a cell", cells[row].line);
        }
        grid[places[row]] = number_in(cells[row], values) / (percent ? 100 : 1);
    }
    return grid;
}

PorosityGrid read_grid(const Path& path) {
    if (!is_csv(path)) {
        return read_npy_grid(path);
    }
    const std::string content = read_file(path, 100'000'000);
    PorosityGrid grid;
    try {
        grid = parse_grid_csv(content);
    } catch (const InputError& error) {
        throw InputError("Cannot read {}: {}.", path, error.what());
    }
    require_valid(grid);
    return grid;
}

void write_grid(const Path& path, const PorosityGrid& grid) {
    if (!is_csv(path)) {
        write_npy(path, grid);
        return;
    }
    std::vector<Column> columns{
        {"z_cell"},
        {"y_cell"},
        {"x_cell"},
        {"porosity_fraction", {grid.values().begin(), grid.values().end()}}};
    for_each_point(grid.shape(), [&](Point at) {
        for (const Axis axis : all_axes) {
            columns[static_cast<std::size_t>(axis)].numbers.push_back(
                static_cast<double>(at[axis]));
        }
    });
    write_file(path, csv_table(columns));
}

void require_grid_output(const Path& path) {
    is_csv(path);
    require_writable(path);
}

} // namespace arenite
