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
        return !words.empty() && std::ranges::contains(split_on_any(names), words.front());
    };
    return std::ranges::find_if(row.fields, matches) - row.fields.begin();
}

double number_in(const CsvRow& row, std::size_t column) {
    if (const auto number = field_number(row.field(column))) {
        return *number;
    }
    throw InputError("field {} of line {} is not a number", column + 1, row.line);
}

/// The columns that the header has beside those that every grid needs.
std::vector<std::pair<std::size_t, const CellProperty*>>
other_columns(const CsvRow& header, const std::vector<std::size_t>& needed, Warnings* warnings) {
    const auto letters = [](std::string title) {
        std::erase_if(title,
                      [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
        return lower_case(title);
    };
    std::vector<std::pair<std::size_t, const CellProperty*>> found;
    for (std::size_t column = 0; column < header.fields.size(); ++column) {
        const std::string& title = header.fields[column];
        if (title.empty() || std::ranges::contains(needed, column)) {
            continue;
        }
        const auto* property = std::ranges::find_if(cell_properties, [&](const CellProperty& each) {
            const std::string bare = letters(title);
            return bare.substr(0, bare.find_first_of("([")) == letters(each.name);
        });
        if (property == cell_properties.end()) {
            if (warnings != nullptr) {
                warnings->add(
                    "unknown_column",
                    "A grid has porosity, grain_size and rock_type, so these columns are left out:",
                    text("\"{}\"", title.substr(0, 40)));
            }
        } else if (property == cell_properties.begin() ||
                   std::ranges::any_of(found,
                                       [&](const auto& each) { return each.second == property; })) {
            throw InputError("it has two columns of {}", property->name);
        } else if (lower_case(title).find("m)") < title.size() ||
                   lower_case(title).find("m]") < title.size()) {
            throw InputError("the column \"{}\" has a unit of length, but {} is {}",
                             title.substr(0, 40), property->name, property->meaning);
        } else {
            found.emplace_back(column, property);
        }
    }
    return found;
}

} // namespace

Grid parse_grid_csv(std::string_view content, Warnings* warnings) {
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
    const auto others = other_columns(*header, {columns.z, columns.y, columns.x, values}, warnings);
    Grid grid = PorosityGrid(shape, gap);
    for (std::size_t row = 0; row < cells.size(); ++row) {
        if (!std::isnan(grid.porosity[places[row]])) {
            throw InputError("line {} repeats a cell", cells[row].line);
        }
        grid.porosity[places[row]] = number_in(cells[row], values) / (percent ? 100 : 1);
        for (const auto& [column, property] : others) {
            (grid.*property->values)[places[row]] = number_in(cells[row], column);
        }
    }
    return grid;
}

Grid read_grid(const Path& path, Warnings* warnings) {
    if (!is_csv(path)) {
        return read_npy_grid(path);
    }
    const std::string content = read_file(path, 100'000'000);
    Grid grid;
    try {
        grid = parse_grid_csv(content, warnings);
    } catch (const InputError& error) {
        throw InputError("Cannot read {}: {}.", path, error.what());
    }
    require_valid(grid);
    return grid;
}

void write_grid(const Path& path, const Grid& grid) {
    const auto column_of = [&](const char* title, const Array3<double>& cells) {
        return Column{title, {cells.values().begin(), cells.values().end()}};
    };
    std::vector<Column> columns{
        {"z_cell"}, {"y_cell"}, {"x_cell"}, column_of("porosity_fraction", grid.porosity)};
    for (const CellProperty& property : std::span(cell_properties).subspan(1)) {
        if (property.is_set(grid)) {
            if (!is_csv(path)) {
                throw InputError("A .npy grid holds only porosity, and would lose each cell's {}. "
                                 "Write a .csv file.",
                                 lower_case(property.label));
            }
            columns.push_back(column_of(property.name, grid.*property.values));
        }
    }
    if (!is_csv(path)) {
        write_npy(path, grid.porosity);
        return;
    }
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
